/* Writes the log of a job that never ran, always the same, and the line of its cause to stderr.
 *
 *   quiet  eight ranks train; at 60% one reads past an embedding table, and the others carry on
 *   noisy  the same, with colours and the name of a metric that ends in "Error" on every record
 *   varied many programs with their own words and loggers, which survive errors and warn, and
 *          then one rank runs out of memory
 *   storm  the same at 2%, but every GPU thread prints the assertion, up to 98%
 *   ranks  at 2% one rank runs out of memory, and ever more ranks print their time-out */
#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/alloc.h"

#define TORCH "/srv/env/lib/python3.12/site-packages/torch"

enum { RANKS = 8, CULPRIT = 3, NOBODY = -1, WARP = 32, ROOM_FOR_THE_END = 12000 };

static struct {
	uint64_t bytes, lines, step;
	time_t second;
	unsigned millisecond;
	bool noisy;
	char iso_time[24], glog_time[16];
} job = {.second = 1767600000};

/* A hash and not a sequence, so that the order in which arguments are evaluated cannot matter. */
static unsigned dice(unsigned salt, unsigned sides)
{
	uint64_t bits = (job.bytes * 16 + salt) * UINT64_C(0xd1342543de82ef95);

	bits = (bits ^ bits >> 29) * UINT64_C(0xd1342543de82ef95);
	return (unsigned)(bits >> 32) % sides;
}

PRINTF_LIKE(1, 2) static void print(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	job.bytes += (uint64_t)vprintf(format, args);
	va_end(args);
	for (; (format = strchr(format, '\n')); format++)
		job.lines++;
}

static void wait_for(unsigned milliseconds)
{
	job.millisecond += milliseconds;
	if (job.millisecond < 1000)
		return;
	job.second += job.millisecond / 1000;
	job.millisecond %= 1000;
	strftime(job.iso_time, sizeof(job.iso_time), "%F %T", gmtime(&job.second));
	strftime(job.glog_time, sizeof(job.glog_time), "%m%d %T", gmtime(&job.second));
}

static void start_record(const char *level, int rank)
{
	print(job.noisy ? "\033[32m%s,%03u\033[0m %s [rank%d] " : "%s,%03u %s [rank%d] ",
	      job.iso_time, job.millisecond, level, rank);
	if (job.noisy)
		print("MeanSquaredError=0.%03u ", dice(9, 1000));
}

static void print_bar(void)
{
	static const char full[] = "██████████";

	for (int tenths = 0; tenths <= 10; tenths += 2)
		print("\rvalidating: %3d%%|%.*s%*s| %d/50 [00:%02d<00:%02d,  5.%02uit/s]",
		      tenths * 10, tenths * (int)strlen("█"), full, 10 - tenths, "", tenths * 5,
		      tenths, 10 - tenths, dice(0, 100));
	print("\n");
}

/* One line in ten holds a word that looks like a failure and is none. */
static void print_work(int missing_rank)
{
	int rank = (int)dice(1, RANKS);
	unsigned kind = dice(2, 1000);

	rank = rank == missing_rank ? 0 : rank;
	wait_for(dice(3, 50));
	if (kind == 0) {
		start_record("WARNING", rank);
		print("fetch: TimeoutError: timed out, retrying in 2 s\n");
	} else if (kind < 3) {
		print(TORCH "/autograd/graph.py:825: UserWarning: Grad strides do not match bucket "
		            "view strides.\n  return Variable._execution_engine.run_backward(\n");
	} else if (kind < 10) {
		start_record("WARNING", rank);
		print("scaler: overflow, skipping step, new loss scale %u\n", 512U << dice(4, 8));
	} else if (kind < 30) {
		start_record("INFO", rank);
		print("fetch: reading /corpus/part-%06u.parquet timeout=120 failures=0\n",
		      dice(4, 100000));
	} else if (kind < 70) {
		start_record("INFO", rank);
		print("valid: top1_error=0.%04u calibration_error=0.0%03u failed=0 nan_batches=0\n",
		      dice(4, 10000), dice(5, 1000));
	} else if (kind < 110) {
		print_bar();
	} else if (kind < 220) {
		print("gpu17:%d:%d [%d] NCCL INFO AllReduce: opCount %" PRIx64
		      " sendbuff 0x7e%06x0000 "
		      "recvbuff 0x7e%06x0000 count 6553600 datatype 7 op 0 root 0 comm 0x5612f0c0 "
		      "[nranks=8] stream 0x5612e940\n",
		      900 + rank, 950 + rank, rank, job.step, dice(4, 1 << 24), dice(4, 1 << 24));
	} else {
		start_record("INFO", rank);
		print("train: step=%" PRIu64 " loss=1.%04u lr=0.000%03u grad_norm=0.%03u "
		      "samples/s=%u memory=58.%uGiB\n",
		      job.step++ / RANKS, dice(4, 10000), dice(5, 1000), dice(6, 1000),
		      2000 + dice(7, 500), dice(8, 10));
	}
}

/* The same two numbers always give the same name. */
static const char *name(unsigned program, unsigned index)
{
	static const char *const words[] = {
		"loss",  "error",   "grad",   "norm",   "token",  "batch",  "cache",  "memory",
		"mask",  "decoder", "layer",  "weight", "shape",  "device", "kernel", "sample",
		"model", "data",    "tensor", "input",  "output", "worker", "time",   "scale",
	};
	static char names[8][40];
	static unsigned next;
	char *text = names[next++ % ARRAY_SIZE(names)];
	unsigned bits = (program * 977 + index) * 2654435761U >> 8;

	snprintf(text, sizeof(*names), "%s_%s", words[bits % ARRAY_SIZE(words)],
	         words[bits / ARRAY_SIZE(words) % ARRAY_SIZE(words)]);
	return text;
}

static void start_line(unsigned program, const char *level)
{
	wait_for(dice(0, 400));
	if (program % 6 == 0)
		print("%s,%03u - %s - %s - ", job.iso_time, job.millisecond, name(program, 0),
		      level);
	else if (program % 6 == 1)
		print("\033[32m[%s %s]: \033[0m%s: ", job.iso_time, name(program, 0), level);
	else if (program % 6 == 2)
		print("\033[1;36m(Worker pid=%u)\033[0;0m %s %s [%s.py:%u] ", 4000 + program, level,
		      job.iso_time + strlen("2026-"), name(program, 0), 100 + program % 300);
	else if (program % 6 == 3)
		print("%c%s.%03u000 %u %s.cc:%u] ", level[0], job.glog_time, job.millisecond,
		      4000 + program, name(program, 0), 100 + program % 300);
}

static void survive_an_error(unsigned program)
{
	unsigned kind = dice(1, 12);

	start_line(program, "WARNING");
	print("skipping %s %u\nTraceback (most recent call last):\n", name(program, 1),
	      dice(2, 9999));
	for (unsigned frame = 0; frame < 4 + kind; frame++)
		print("  File \"%s/%s.py\", line %u, in %s\n    return self.%s(%s)\n",
		      frame < 2 ? "/srv/job" : TORCH, name(program + kind, frame), 7 + kind * frame,
		      name(kind, frame), name(kind, frame + 1), name(program, frame));
	print("%s: invalid %s in %s %u\n", kind % 2 ? "ValueError" : "OSError", name(kind, 2),
	      name(program, 1), dice(2, 99999));
}

/* Real logs joined end to end have about as large a share of lines that must be parsed. */
static void run_a_program(unsigned program, uint64_t until)
{
	for (unsigned setting = 0; setting < 150; setting++)
		print("  %s: %s\n", name(program, setting), name(setting, program));
	for (unsigned step = 0; job.bytes < until; step++) {
		unsigned kind = dice(3, 1000);

		if (kind < (program % 5 ? 1 : 30)) {
			survive_an_error(program);
		} else if (kind < (program % 7 ? 32 : 200) && kind >= 30) {
			print(TORCH "/%s.py:%u: UserWarning: %s failed for %s, falling back\n"
			            "  warnings.warn(\n",
			      name(program, 2), 40 + program, name(program, kind % 3),
			      name(program, 3));
		} else if (kind >= 998) {
			for (unsigned redraws = dice(4, 600), i = 0; i <= redraws; i++)
				print("\r%s: %3u%%|█████▋    | %u/%u [00:%02u<00:09,  "
				      "5.%02uit/s]\033[A",
				      name(program, 4), 100 * i / (redraws + 1), i, redraws, i % 60,
				      dice(5, 100));
			print("\n");
		} else {
			start_line(program, "INFO");
			print("Epoch [%u][%u/500]", step / 500, step % 500);
			for (unsigned metric = 0; metric < 2 + program % 9; metric++)
				print(", %s: %u.%04u", name(program, 5 + metric), dice(6, 3),
				      dice(7, 10000));
			print("\n");
		}
	}
}

static void print_culprits_stack(void)
{
	static const char *const lines[] = {
		"Traceback (most recent call last):",
		"  File \"/srv/job/pretrain.py\", line 140, in <module>",
		"    fit(network, batches)",
		"  File \"/srv/job/pretrain.py\", line 96, in fit",
		"    loss = network(tokens)",
		("  File \"" TORCH "/nn/modules/module.py\", line 1747, in _call_impl"),
		"    return forward_call(*args, **kwargs)",
		"  File \"/srv/job/network.py\", line 31, in forward",
		"    hidden = self.mix(self.table(tokens))",
		("  File \"" TORCH "/nn/modules/linear.py\", line 125, in forward"),
		"    return F.linear(input, self.weight, self.bias)",
	};

	for (size_t i = 0; i < ARRAY_SIZE(lines); i++)
		print("[rank%d]: %s\n", CULPRIT, lines[i]);
}

static void mark_cause(void)
{
	fprintf(stderr, "%" PRIu64 "\n", job.lines + 1);
}

static void fail_an_assertion(uint64_t until)
{
	mark_cause();
	for (unsigned thread = 0; thread < WARP || job.bytes < until; thread++)
		print("../aten/src/ATen/native/cuda/Indexing.cu:1308: indexSelectLargeIndex: "
		      "block: "
		      "[%u,0,0], thread: [%u,0,0] Assertion `srcIndex < srcSelectDimSize` "
		      "failed.\n",
		      thread / 128, thread % 128);
	print_culprits_stack();
	print("[rank%d]: RuntimeError: CUDA error: device-side assert triggered\n", CULPRIT);
}

static void run_out_of_memory(void)
{
	print_culprits_stack();
	mark_cause();
	print("[rank%d]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 6.00 GiB. "
	      "GPU "
	      "3 has a total capacity of 79.11 GiB of which 4.20 GiB is free.\n",
	      CULPRIT);
}

static void time_out(int rank)
{
	static const char *const functions[] = {
		"c10::Error::Error(c10::SourceLocation, std::string)",
		"c10d::ProcessGroupNCCL::WorkNCCL::checkTimeout()",
		"c10d::ProcessGroupNCCL::watchdogHandler()",
		"c10d::ProcessGroupNCCL::ncclCommWatchdog()",
		"<unknown function>",
	};
	uint64_t work = job.step / RANKS + 1;

	wait_for(dice(0, 2));
	print("[rank%d]:[E%s.%03u%06u ProcessGroupNCCL.cpp:616] [Rank %d] Watchdog caught "
	      "collective "
	      "operation timeout: WorkNCCL(SeqNum=%" PRIu64 ", OpType=ALLREDUCE, NumelIn=6553600, "
	      "NumelOut=6553600, Timeout(ms)=600000) ran for 6000%02u milliseconds before timing "
	      "out.\n",
	      rank, job.glog_time + (job.glog_time[0] == '0'), job.millisecond, dice(1, 1000000),
	      rank, work, dice(2, 100));
	print("[rank%d]:[E%s.%03u%06u ProcessGroupNCCL.cpp:1785] [PG ID 0 PG GUID 0(default_pg) "
	      "Rank "
	      "%d] Exception (either an error or timeout) detected by watchdog at work: %" PRIu64
	      ", last enqueued NCCL work: %" PRIu64 ", last completed NCCL work: %" PRIu64 ".\n",
	      rank, job.glog_time + (job.glog_time[0] == '0'), job.millisecond, dice(1, 1000000),
	      rank, work, work, work - 1);
	print("terminate called after throwing an instance of 'c10::DistBackendError'\n"
	      "  what():  [PG ID 0 PG GUID 0(default_pg) Rank %d] Process group watchdog thread "
	      "terminated with exception: [Rank %d] Watchdog caught collective operation timeout\n"
	      "Exception raised from checkTimeout at ../torch/csrc/distributed/c10d/"
	      "ProcessGroupNCCL.cpp:618 (most recent call first):\n",
	      rank, rank);
	for (size_t i = 0; i < ARRAY_SIZE(functions); i++)
		print("frame #%zu: %s + 0x%zx (0x7e%010x in " TORCH "/lib/%s)\n", i, functions[i],
		      0x96 + i * 0x71, dice(3, 1U << 31), i ? "libtorch_cuda.so" : "libc10.so");
	print("\n");
}

/* The launcher blames a victim, as it does when the culprit hangs on its way out. */
static void sum_up(void)
{
	wait_for(1000);
	for (int rank = 1; rank < RANKS; rank++)
		print("W%s.000000 890 torch/distributed/elastic/multiprocessing/api.py:897] "
		      "Sending "
		      "process %d closing signal SIGTERM\n",
		      job.glog_time, 900 + rank);
	print("Traceback (most recent call last):\n"
	      "  File \"" TORCH "/distributed/launcher/api.py\", line 269, in launch_agent\n"
	      "    raise ChildFailedError(\n"
	      "torch.distributed.elastic.multiprocessing.errors.ChildFailedError: \n"
	      "============================================================\n"
	      "pretrain.py FAILED\n"
	      "------------------------------------------------------------\n"
	      "Root Cause (first observed failure):\n"
	      "[0]:\n"
	      "  host      : gpu17\n"
	      "  rank      : 0 (local_rank: 0)\n"
	      "  exitcode  : -6 (pid: 900)\n"
	      "  traceback : Signal 6 (SIGABRT) received by PID 900\n"
	      "============================================================\n");
}

int main(int argc, char **argv)
{
	uint64_t size = argc == 3 ? strtoull(argv[2], NULL, 10) << 10 : 0;
	job.noisy = size && strcmp(argv[1], "noisy") == 0;
	int quiet = job.noisy || (size && strcmp(argv[1], "quiet") == 0);
	int ranks = size && strcmp(argv[1], "ranks") == 0;
	bool varied = size && strcmp(argv[1], "varied") == 0;

	if (!size || !(quiet || ranks || varied || strcmp(argv[1], "storm") == 0)) {
		fputs("usage: job_log quiet|noisy|varied|storm|ranks KIB\n", stderr);
		return 2;
	}
	wait_for(1000);
	for (unsigned program = 0; varied && job.bytes < size; program++)
		run_a_program(program, MIN(size, job.bytes + dice(0, 1 << 20)));
	while (job.bytes < size * (quiet ? 60 : 2) / 100)
		print_work(NOBODY);
	if (ranks || varied)
		run_out_of_memory();
	else
		fail_an_assertion(quiet ? 0 : size * 98 / 100);
	while (!ranks && job.bytes + ROOM_FOR_THE_END < size)
		print_work(CULPRIT);
	wait_for(600000);
	for (int rank = 0; rank < RANKS || (ranks && job.bytes < size); rank++)
		if (rank != CULPRIT)
			time_out(rank);
	sum_up();
	return fflush(stdout) != 0 || ferror(stdout);
}
