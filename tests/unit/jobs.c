#include "jobs.h"

#include <stdio.h>

#include "unit.h"

#define TOP(function)                                                                              \
	"Traceback (most recent call last):\n  File \"/home/ada/reef/train.py\", line 210, in "    \
	"<module>\n    main()\n  File \"/home/ada/reef/train.py\", line 88, in " function "\n    " \
	"out = model(batch)\n"
#define CAUGHT                                                                                     \
	"Traceback (most recent call last):\n  File \"/home/ada/reef/data.py\", line 31, in "      \
	"load\n    image = read(path)\n"

enum style { STEPS, BAR, CHINESE, TABLE, UNKNOWN_WORDS, STYLES };
enum ending { FINISHES, IS_CUT_OFF, GOES_NAN, FIRST_CRASH };

static const struct crash {
	const char *text, *category, *root;
} crashes[] = {
	{TOP("main") "RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x72 and 64x10)\n",
         "shape-dtype", "mat1 and mat2"},
	{TOP("step") "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.\n",
         "gpu-oom", "out of memory"},
	{TOP("fit") "RuntimeError: CUDA error: an illegal memory access was encountered\n",
         "illegal-access", "illegal memory"},
	{TOP("run") "KeyError: 'labels'\n", "user-code", "labels"},
	{"job.sh: line 7: 4242 Segmentation fault      (core dumped) python train.py\n",
         "host-crash", "Segmentation"},
	{"slurmstepd: error: *** JOB 41 ON n1 CANCELLED AT 2025-03-20T10:00:00 DUE TO TIME LIMIT "
         "***\n",
         "killed", "TIME LIMIT"},
};

struct writing {
	struct job *job;
	enum style style;
	uint64_t seed;
	int day, second;
};

static void put(struct writing *writing, bool to_stderr, const char *text)
{
	buf_adds(&writing->job->merged, text);
	buf_adds(to_stderr ? &writing->job->err : &writing->job->out, text);
}

PRINTF_LIKE(3, 4) static void say(struct writing *writing, bool to_stderr, const char *format, ...)
{
	struct buf line = {0};
	int second = writing->second += 3;
	va_list args;

	if (writing->job->stamped)
		buf_addf(&line, "2025-03-%02d %02d:%02d:%02d,000 %s ", writing->day, second / 3600,
		         second / 60 % 60, second % 60, to_stderr ? "ERROR" : "INFO");
	va_start(args, format);
	buf_vaddf(&line, format, args);
	va_end(args);
	buf_addc(&line, '\n');
	put(writing, to_stderr, buf_str(&line));
	buf_release(&line);
}

static void say_step(struct writing *writing, int step, int total, bool ruined)
{
	char loss[16] = "nan";

	if (!ruined)
		snprintf(loss, sizeof(loss), "%d.%04u", 1 + 200 / (step + 100),
		         random_below(&writing->seed, 10000));
	if (writing->style == STEPS)
		say(writing, false, "step %d/%d | loss %s | lr 3.0e-04", step, total, loss);
	else if (writing->style == BAR)
		say(writing, false, "%3d%%|#####     | %d/%d [02:30<03:03,  1.61it/s, loss=%s]",
		    100 * step / total, step, total, loss);
	else if (writing->style == CHINESE)
		say(writing, false, "第%d轮 损失 %s", step, loss);
	else if (writing->style == TABLE)
		say(writing, false, "%8d %12s %12.3f", step, loss, 300.0 + step % 7);
	else
		say(writing, false, "relaxing lattice, sweep %d of %d, residual %s", step, total,
		    loss);
}

static void say_opening(struct writing *writing, uint64_t program_seed)
{
	static const char *const lines[] = {"Loading the configuration", "使用设备 cuda:0",
	                                    "Seed set to 42", "The model has 11.2M parameters",
	                                    "Reading the index of shards"};
	uint32_t first = random_below(&program_seed, ARRAY_SIZE(lines));

	for (uint32_t i = 0; i < 3; i++)
		say(writing, false, "%s", lines[(first + i) % ARRAY_SIZE(lines)]);
	for (uint32_t i = random_below(&program_seed, 400); i--;)
		say(writing, false, "option %c%c is %s", 'a' + i % 26, 'a' + i / 26,
		    i % 3 ? "on" : "off");
}

static void end(struct writing *writing, uint32_t ending)
{
	struct job *job = writing->job;

	job->outcome = ending == FINISHES     ? OUTCOME_FINISHED
	               : ending == IS_CUT_OFF ? OUTCOME_CUT_OFF
	                                      : OUTCOME_FAILED;
	job->category = ending == GOES_NAN ? "numeric" : "none";
	job->root = ending == GOES_NAN ? "nan" : NULL;
	if (ending == FINISHES || ending == GOES_NAN)
		say(writing, false, writing->style == CHINESE ? "训练完成" : "Training finished");
	if (ending < FIRST_CRASH)
		return;
	put(writing, true, crashes[ending - FIRST_CRASH].text);
	job->category = crashes[ending - FIRST_CRASH].category;
	job->root = crashes[ending - FIRST_CRASH].root;
}

struct job job_generate(uint64_t program_seed, uint64_t run_seed, int day)
{
	struct job job = {.stamped = random_below(&program_seed, 2)};
	struct writing writing = {&job, random_below(&program_seed, STYLES), run_seed, day, 0};
	uint32_t ending = random_below(&writing.seed, FIRST_CRASH + ARRAY_SIZE(crashes));
	int total = 3003 + 1000 * (int)random_below(&program_seed, 3);
	int last = ending == FINISHES || ending == GOES_NAN
	                   ? total
	                   : total - 1000 - 10 * (int)random_below(&writing.seed, 100);
	int stumble = random_below(&writing.seed, 2) ? last / 2 : 0;

	/* Only a loss that is called one can be known to be NaN. */
	if (ending == GOES_NAN && writing.style > CHINESE)
		writing.style = STEPS;
	say_opening(&writing, program_seed);
	for (int step = 1; step <= last; step++) {
		say_step(&writing, step, total, ending == GOES_NAN && step > total - 500);
		if (step != stumble)
			continue;
		say(&writing, true, "a sample is unreadable");
		put(&writing, true,
		    CAUGHT "OSError: image file is truncated (3 bytes not processed)\n");
	}
	end(&writing, ending);
	return job;
}

void job_release(struct job *job)
{
	buf_release(&job->merged);
	buf_release(&job->out);
	buf_release(&job->err);
}
