/* The rules of causation, each on the smallest log that needs it. */
#include "crashes.h"
#include "unit.h"

#define TOP                                                                                        \
	"Traceback (most recent call last):\n  File \"train.py\", line 9, in <module>\n    "       \
	"main()\n"
#define CAUGHT                                                                                     \
	"Traceback (most recent call last):\n  File \"train.py\", line 5, in load\n    read()\n"
#define HANDLING "\nDuring handling of the above exception, another exception occurred:\n\n"
#define RANK(n, error)                                                                             \
	"[rank" #n "]: Traceback (most recent call last):\n[rank" #n                               \
	"]:   File \"train.py\", line 9, in <module>\n[rank" #n "]:     main()\n[rank" #n          \
	"]: " error
#define OOM "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.\n"
#define SHAPE "RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x72 and 64x10)\n"
#define MISSING "FileNotFoundError: [Errno 2] No such file or directory: 'a.bin'\n"
#define ILLEGAL "RuntimeError: CUDA error: an illegal memory access was encountered\n"
#define LAUNCH "RuntimeError: CUDA error: unspecified launch failure\n"
#define CUBLAS                                                                                     \
	"RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling "                    \
	"`cublasCreate(handle)`\n"
#define PEER                                                                                       \
	"RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by " \
	"peer [10.0.0.7]:19356\n"
#define ASSERT                                                                                     \
	"Indexing.cu:1308: indexSelectLargeIndex: block: [57,0,0], thread: [0,0,0] Assertion "     \
	"`srcIndex < srcSelectDimSize` failed.\n"
#define TIMEOUT(n)                                                                                 \
	"[rank" #n "]:[E820 13:17:42.901481577 ProcessGroupNCCL.cpp:616] [Rank " #n                \
	"] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9114, OpType=ALLREDUCE, " \
	"NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600037 milliseconds before timing "    \
	"out.\n"
#define WORK(n, enqueued)                                                                          \
	"[rank" #n "]:[E820 13:17:42.901481577 ProcessGroupNCCL.cpp:1785] [PG ID 0 PG GUID "       \
	"0(default_pg) Rank " #n                                                                   \
	"] Exception (either an error or timeout) detected by watchdog at work: 9114, last "       \
	"enqueued NCCL work: " #enqueued ", last completed NCCL work: 9113.\n"
#define EXITED(status, n)                                                                          \
	"E0820 13:17:50.801000 243 torch/distributed/elastic/multiprocessing/api.py:869] failed "  \
	"(exitcode: " #status ") local_rank: " #n " (pid: 310) of binary: /usr/bin/python\n"
#define XID(stamp, host, code) stamp " " host " kernel: NVRM: Xid (PCI:0000:3b:00): " code "\n"
#define OFF_THE_BUS "79, pid=4242, name=python, GPU has fallen off the bus."
#define STEPS "step 1 loss 2.31\nstep 2 loss 2.20\nstep 3 loss 2.11\n"

struct story {
	const char *rule;
	const char *log;
	/* The category, then each node as role@line, with a ">" for each level of depth. */
	const char *outline;
};

static const struct story stories[] = {
	{"a chain starts at its first exception", CAUGHT MISSING HANDLING TOP "KeyError: 'step'\n",
         "storage root@4 >secondary@11"},
	{"an error after a sticky one is its echo",
         CAUGHT ILLEGAL HANDLING TOP CUBLAS "Aborted (core dumped)\n",
         "illegal-access root@4 >echo@11 >>echo@12"},
	{"a kernel's assertion is the root", ASSERT TOP CUBLAS, "device-assert root@1 >echo@5"},
	{"even when a buffer held it back",
         TOP "RuntimeError: CUDA error: device-side assert triggered\n" ASSERT,
         "device-assert root@5 >echo@4"},
	{"even in the middle of the traceback", TOP ASSERT CUBLAS, "device-assert root@4 >echo@5"},
	{"even with work logged before it is noticed", ASSERT STEPS TOP CUBLAS,
         "device-assert root@1 >echo@8"},
	{"a traceback outranks an earlier line",
         "THCudaCheck FAIL file=serialization.cpp line=17 error=4 : unspecified launch "
         "failure\n" TOP
         "RuntimeError: cuda runtime error (4) : unspecified launch failure at THCStorage.cu:58\n",
         "illegal-access root@5 >echo@1"},
	{"a line of the same place folds",
         "THCudaCheck FAIL file=THCStorage.cu line=58 error=4 : unspecified launch failure\n" TOP
         "RuntimeError: cuda runtime error (4) : unspecified launch failure at THCStorage.cu:58\n",
         "illegal-access root@5"},
	{"a sticky error is never handled", CAUGHT ILLEGAL STEPS "Training finished\n",
         "illegal-access root@4"},
	{"a wrapper is not the root",
         TOP "KeyError: Caught KeyError in DataLoader worker process 0.\nOriginal " CAUGHT MISSING,
         "storage root@8 >wrapper@4"},
	{"but is when it stands alone", EXITED(1, 0), "unknown root@1"},
	{"victims may be printed first", RANK(0, PEER) TIMEOUT(1) RANK(2, OOM) EXITED(1, 0),
         "gpu-oom root@9 >victim@4 >victim@5 >wrapper@10"},
	{"a killed rank is the cause of a lost peer", RANK(0, PEER) EXITED(-9, 1),
         "host-oom root@5 >victim@4"},
	{"so is a segmentation fault",
         RANK(0,
              PEER) "run.sh: line 3: 411 Segmentation fault      (core dumped) python train.py\n",
         "host-crash root@5 >victim@4"},
	{"an abort after a time-out is not", TIMEOUT(0) "Aborted (core dumped)\n" EXITED(-6, 0),
         "collective-hang root@1 >echo@2 >wrapper@3"},
	{"nor is the cancelling of the job",
         TIMEOUT(0) "slurmstepd: error: *** STEP 7.0 ON n1 CANCELLED AT 2024-08-20T13:18:00 ***\n",
         "collective-hang root@1 >victim@2"},
	{"other ranks' progress does not undo a crash", TOP OOM STEPS STEPS TIMEOUT(1),
         "gpu-oom root@4 >victim@11"},
	{"nor that of a rank whose error was logged",
         "ERROR:root:step failed\n" CAUGHT OOM STEPS TIMEOUT(1), "gpu-oom root@5 >victim@9"},
	{"garbage after a time-out follows from it",
         TIMEOUT(1) TOP
         "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate more than 1EB memory.\n",
         "collective-hang root@1 >echo@5"},
	{"a hardware Xid explains a launch failure",
         XID("Mar 14 08:00:00", "n1", OFF_THE_BUS) "Mar 14 08:00:02 n1 job[7]: " LAUNCH,
         "hardware root@1 >echo@2"},
	{"not from weeks before",
         XID("Feb 20 08:00:00", "n1", OFF_THE_BUS) "Mar 14 08:00:02 n1 job[7]: " LAUNCH,
         "illegal-access root@2 >secondary@1"},
	{"not from another host",
         XID("Mar 14 08:00:00", "n2", OFF_THE_BUS) "Mar 14 08:00:02 n1 job[7]: " LAUNCH,
         "illegal-access root@2 >secondary@1"},
	{"and not a missing file", TOP MISSING XID("Mar 14 08:00:00", "n1", OFF_THE_BUS),
         "storage root@4 >secondary@5"},
	{"the scheduler's word may come last",
         TOP "RuntimeError: DataLoader worker (pid 19) is killed by signal: Killed.\nslurmstepd: "
             "error: Detected 1 oom_kill event in StepId=44.0. Some of the step tasks have been "
             "OOM Killed.\n",
         "host-oom root@5 >echo@4"},
	{"an error is handled when work goes on", CAUGHT MISSING STEPS, "none handled@4"},
	{"also at the top of a script that says so",
         "WARNING: no checkpoint, starting from scratch\n" TOP MISSING STEPS, "none handled@5"},
	{"but not by a bar that is only redrawn",
         " 40%|####  | 4/10 [00:04<00:06,  1.00it/s]" CAUGHT OOM
         " 40%|####  | 4/10 [00:05<00:07,  1.00it/s]\n",
         "gpu-oom root@4"},
	{"nor by output that a buffer held back", TOP SHAPE STEPS "Done.\n", "shape-dtype root@4"},
	{"a handled error leaves the real one", CAUGHT MISSING STEPS TOP SHAPE,
         "shape-dtype root@11 handled@4"},
	{"a failed import is usually a probe",
         CAUGHT "ModuleNotFoundError: No module named 'apex'\n" TOP SHAPE,
         "shape-dtype root@8 handled@4"},
	{"a dead thread is a failure",
         "Exception in thread Thread-1:\n" CAUGHT SHAPE TOP "_queue.Empty\n",
         "shape-dtype root@5 >wrapper@9"},
	{"a failed request is one too",
         "INFO:     Application startup complete.\n" CAUGHT OOM
         "INFO:     10.0.0.1:5 - \"POST /v1/run HTTP/1.1\" 500 Internal Server Error\n",
         "gpu-oom root@5"},
	{"until another succeeds",
         "INFO:     Application startup complete.\n" CAUGHT OOM
         "INFO:     10.0.0.1:5 - \"POST /v1/run HTTP/1.1\" 200 OK\n",
         "none handled@5"},
	{"a destructor's error is no failure",
         "Exception ignored in: <function Log.__del__ at 0x7f>\n" CAUGHT
         "AttributeError: 'Log' object has no attribute 'file'\n",
         "none handled@5"},
	{"quoted code is no failure",
         "+ grep 'CUDA out of memory' old.log\nstep 1 loss 2.3\n  warnings.warn(\"CUDA error: out "
         "of memory\")\n",
         "none"},
	{"the last failed run is the verdict",
         "ada@n1:~$ python train.py\n" TOP OOM "ada@n1:~$ python train.py\n" TOP SHAPE,
         "shape-dtype root@10 root@5"},
	{"also with nothing between the runs", TOP OOM STEPS TOP SHAPE,
         "shape-dtype root@11 root@4"},
	{"also after a sticky error", TOP ILLEGAL STEPS TOP SHAPE, "shape-dtype root@11 root@4"},
	{"also after a launcher's report",
         RANK(1, OOM) EXITED(1, 1) STEPS RANK(0, SHAPE) EXITED(1, 0),
         "shape-dtype root@12 >wrapper@13 root@4 >wrapper@5"},
	{"but victims after buffered output are no new run",
         RANK(1, OOM) EXITED(1, 1) "loading\n" STEPS STEPS TIMEOUT(0) EXITED(-6, 0),
         "gpu-oom root@4 >victim@13 >wrapper@5 >wrapper@14"},
	{"also when a later run went well",
         "ada@n1:~$ python train.py\n" TOP OOM "ada@n1:~$ python train.py\n" STEPS
         "Training finished\n",
         "gpu-oom root@5"},
	{"a cut-off traceback is a failure", STEPS TOP, "unknown root@6"},
	{"a complaint that ends the log is one",
         "loading\nmain: error: the frobnicator has no handle\n", "unknown root@2"},
	{"so is a last line that speaks of failure", STEPS "frobnicator setup failed\nat stage 3\n",
         "unknown root@4"},
	{"but not with work after it", "frobnicator setup failed\n" STEPS, "none"},
	{"nor with much else", "frobnicator setup failed\none\ntwo\nthree\nfour\n", "none"},
	{"nor after the work has ended well", "Training finished\nfrobnicator teardown failed\n",
         "none"},
	{"nor when the program goes another way",
         "frobnicator setup failed\nError running it, using the old one instead\n",
         "none warning@2"},
	{"nor in the question under a paste",
         STEPS "Any idea why it failed?\nI get the same error: nothing helps\n", "none"},
	{"nor at the level of information", "[absl][INFO] - Failed to get a flag; it failed\n",
         "none"},
	{"two loggers in two time zones make no second run",
         RANK(0, OOM) "2025-03-14 08:00:00,000 INFO a\n" EXITED(
		 1, 0) "2025-03-14 16:00:01,000 INFO b\n2025-03-14 08:00:02,000 INFO c\n" EXITED(1,
                                                                                                 1),
         "gpu-oom root@4 >wrapper@6"},
	{"nor as a warning", "2025-03-14 08:00:00,123 WARNING frobnicator setup failed\n", "none"},
	{"nor as a setting, a count or a measure",
         "timeout: 1800\n12 ok, 0 failed\ntest error = 0.25\n", "none"},
	{"a fatal line after a time-out is not its cause",
         TIMEOUT(1) "[rank0]:[F820 13:27:42.901481577 Other.cpp:13] Words that no entry knows.\n",
         "collective-hang root@1 >secondary@2"},
	{"a package's top level is not a program's start",
         "  File \"nodes/faces/__init__.py\", line 5, in <module>\n    import "
         "lpips\nModuleNotFoundError: No module named 'lpips'\n\nStarting server\n",
         "none handled@3"},
	{"a destructor's error is ignored, whether or not Python is seen to say so",
         STEPS "Traceback (most recent call last):\n  File \"loader.py\", line 5, in __del__\n    "
               "self.stop()\nAssertionError: can only test a child process\n",
         "none handled@7"},
	{"an indented bar is work, and no part of the message above it",
         "ERROR: cannot read clip 7\n 41%|####      | 41/100 [00:10<00:14,  4.10it/s]\n 42%|####   "
         "   | 42/100 [00:10<00:14,  4.10it/s]\n",
         "none"},
	{"an unknown message is placed by its words",
         TOP "RuntimeError: the frobnicator wants a tensor of rank 4, with equal dimensions\n",
         "shape-dtype root@4"},
	{"unless the user's own line raised it",
         "Traceback (most recent call last):\n  File \"train.py\", line 9, in <module>\n    raise "
         "RuntimeError(why)\nRuntimeError: the frobnicator wants a tensor of rank 4, with equal "
         "dimensions\n",
         "user-code root@4"},
	{"or its words say nothing", TOP "RuntimeError: the frobnicator sulks\n",
         "user-code root@4"},
	{"a skipped step does not excuse the crash below it",
         "overflow, skipping step\n" TOP "  File \"train.py\", line 5, in main\n    step()\n  File "
         "\"train.py\", line 2, in step\n    net(x)\n" SHAPE "\nclosing files\nbye\n",
         "shape-dtype root@9"},
	{"a Done does not excuse a launcher's report",
         "Done\n[2025-03-14 08:00:00,123] [ERROR] [launch.py:321:sigkill_handler] ['python', "
         "'train.py'] exits with return code = -9\n",
         "host-oom root@2"},
	{"nor does output that a buffer held back",
         "[2025-03-14 08:00:00,123] [ERROR] [launch.py:321:sigkill_handler] ['python', 'train.py'] "
         "exits with return code = -11\n" STEPS,
         "host-crash root@1"},
	{"a step that is done is not the work", "Done loading the data\nTerminated\n",
         "killed root@2"},
	{"and a Done is forgotten when much follows",
         "Done\na\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nTerminated\n", "killed root@13"},
	{"a paste that ends within one more victim", RANK(3, PEER) RANK(4, "\n"),
         "network root@4 >secondary@7"},
	{"a complaint explains a bare exit status",
         "ERROR: config has no section 'data'\n" EXITED(1, 0), "unknown root@1 >wrapper@2"},
	{"an earlier Done does not excuse a known error",
         "Done (t=0.04s)\nCUDA error: out of memory\n", "gpu-oom root@2"},
	{"a thread's traceback is not inside the message above it",
         TOP "torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:\n" SHAPE
             "Exception in thread Thread-2:\n" CAUGHT "KeyError: 'x'\n",
         "shape-dtype root@5 >secondary@10"},
	{"a monitor that is stopped after the work is none", "Training finished\nTerminated\n",
         "none handled@2"},
	{"another task's step does not undo an exception without its traceback",
         OOM "step 1 loss 2.0\nsrun: error: n1: task 1: Exited with exit code 3\n",
         "gpu-oom root@1 >wrapper@3"},
	{"a measured error is none", "Relative Error: 1.2e-5\nValidationError: 0.30\n", "none"},
	{"a last word does not undo running out of memory", CAUGHT OOM "Training finished\n",
         "gpu-oom root@4"},
	{"a job that had caught its error died of the time limit",
         "ERROR:root:bad sample\n" CAUGHT MISSING "slurmstepd: error: *** JOB 1 ON n1 CANCELLED AT "
         "2024-01-01T00:00:00 DUE TO TIME LIMIT ***\n",
         "killed root@6 handled@5"},
	{"lines that are no work undo no crash",
         TOP SHAPE "A=1\nB=2\nheartbeat 1\nheartbeat 2\nheartbeat 3\n", "shape-dtype root@4"},
	{"work is known by its shape, in any words",
         "格点 1/9 残差 0.5\n格点 2/9 残差 0.4\n格点 3/9 残差 0.3\n" CAUGHT MISSING
         "格点 4/9 残差 0.2\n格点 5/9 残差 0.1\n",
         "none handled@7"},
	{"a count alone is no work", CAUGHT MISSING "tick 1\ntick 2\ntick 3\ntick 4\n",
         "storage root@4"},
	{"the opening lines begin a new run",
         "Loading config\n" STEPS TOP ILLEGAL "Loading config\n" TOP SHAPE,
         "shape-dtype root@13 root@8"},
	{"a message ends where the next run begins",
         "Loading config\n" STEPS TOP "KeyError: 'x'\nLoading config\nPermission denied\n" STEPS,
         "user-code root@8"},
	{"a traceback that is printed twice is one run", TOP SHAPE RANK(0, SHAPE),
         "shape-dtype root@4"},
	{"a loss that stays NaN is a failure",
         STEPS "step 4 loss nan\nstep 5 loss nan\nTraining finished\n", "numeric root@4"},
	{"and is why the job was interrupted",
         STEPS "step 4 loss nan\nstep 5 loss nan\n" TOP "KeyboardInterrupt\n",
         "numeric root@4 >echo@9"},
	{"but not why a file is missing", STEPS "step 4 loss nan\nstep 5 loss nan\n" TOP MISSING,
         "storage root@9 >secondary@4"},
	{"and why an index is out of range", STEPS "step 4 loss nan\nstep 5 loss nan\n" ASSERT,
         "numeric root@4 >echo@6"},
	{"a success of every epoch is not the end of the work",
         STEPS "Evaluation complete\n" STEPS "Evaluation complete\nTerminated\n", "killed root@9"},
	{"one that recovers is none", STEPS "step 4 loss nan\nstep 5 loss nan\nstep 6 loss 2.01\n",
         "none"},
	{"nor is a validation loss alone", STEPS "val loss: nan\nstep 4 loss 2.0\nval loss: nan\n",
         "none"},
	{"a banner logged as critical is no failure", "CRITICAL:root:PRETRAINING\n" STEPS, "none"},
	{"a pasted error alone is a failure",
         "- **Exception Message:** numpy.dtype size changed, may indicate binary incompatibility. "
         "Expected 96 from C header, got 88 from PyObject\n",
         "library-mismatch root@1"},
	{"the job script's own error is no part of a message",
         TOP "AssertionError\njob.sh: line 32: x: command not found\n",
         "user-code root@4 warning@5"},
	{"a server that is told to stop has not failed",
         "INFO:     Application startup complete.\nINFO:     Shutting down\n" TOP
         "KeyboardInterrupt\n",
         "none handled@6"},
	{"a prefix that no table knows is learnt",
         "<w 7> 12s Traceback (most recent call last):\n<w 7> 12s   File \"a.py\", line 3, in "
         "<module>\n<w 7> 12s     f()\n<w 7> 13s " MISSING,
         "storage root@4"},
};

static char *outline_of(const struct diagnosis *diagnosis)
{
	struct buf text = {0};

	buf_adds(&text, diagnosis->verdict.category);
	vec_each (node, &diagnosis->nodes)
		buf_addf(&text, " %.*s%s@%llu", (*node)->depth, ">>>>>>>>",
		         role_name((*node)->role), (unsigned long long)(*node)->at.line);
	return buf_detach(&text);
}

TEST(each_story_gets_its_tree)
{
	int wrong = 0;

	for (const struct story *story = stories; story < stories + ARRAY_SIZE(stories); story++) {
		struct incident *incident = incident_of_text(span_of(story->log), NULL);
		char *outline = outline_of(incident->diagnosis);

		if (strcmp(outline, story->outline) != 0 && ++wrong)
			print_error("%s:\n  expected %s\n  found    %s\n", story->rule,
			            story->outline, outline);
		free(outline);
		incident_free(incident);
	}
	assert_int_equal(wrong, 0);
}

static int guilty_rank(const char *log)
{
	struct incident *incident = incident_of_text(span_of(log), NULL);
	int rank = incident->diagnosis->verdict.rank;

	incident_free(incident);
	return rank;
}

TEST(the_guilty_rank_is_named)
{
	assert_int_equal(guilty_rank(RANK(0, PEER) RANK(2, OOM) EXITED(1, 0)), 2);
	assert_int_equal(guilty_rank(ASSERT RANK(5, CUBLAS) TIMEOUT(0)), 5);
	assert_int_equal(guilty_rank(TOP SHAPE EXITED(1, 3)), 3);
	assert_int_equal(guilty_rank(TOP SHAPE RANK(3, PEER) EXITED(1, 3)), NO_RANK);
}

TEST(a_launcher_that_saw_several_exits_is_not_believed_over_nameless_victims)
{
	assert_int_equal(guilty_rank(TOP SHAPE TOP PEER EXITED(1, 0) EXITED(1, 1)), NO_RANK);
	assert_int_equal(guilty_rank(TOP SHAPE TOP PEER EXITED(1, 1)), 1);
	assert_int_equal(guilty_rank(TOP SHAPE TOP SHAPE EXITED(1, 0) EXITED(1, 1)), 0);
}

static size_t silent_ranks(const char *log)
{
	struct incident *incident = incident_of_text(span_of(log), NULL);
	size_t count = rangeset_count(&incident->diagnosis->ranks.silent);

	incident_free(incident);
	return count;
}

TEST(no_rank_is_called_silent_while_a_failure_has_no_rank)
{
	assert_int_equal(silent_ranks(RANK(0, SHAPE) RANK(3, PEER)), 2);
	assert_int_equal(silent_ranks(RANK(3, SHAPE) TOP PEER), 0);
	assert_int_equal(silent_ranks(TOP SHAPE RANK(3, PEER)), 0);
}

TEST(in_a_hang_it_is_the_rank_that_differs_or_is_silent)
{
	assert_int_equal(guilty_rank(TIMEOUT(0) WORK(0, 9115) TIMEOUT(1) WORK(1, 9114) TIMEOUT(2)
	                                     WORK(2, 9115)),
	                 1);
	assert_int_equal(guilty_rank(TIMEOUT(0) TIMEOUT(1) TIMEOUT(3)), 2);
	assert_int_equal(guilty_rank(TIMEOUT(0) TIMEOUT(1)), NO_RANK);
	assert_int_equal(guilty_rank(TIMEOUT(7)), NO_RANK);
	assert_int_equal(
		guilty_rank(
			"[rank1]: Terminating the process after attempting to dump debug info\n"),
		NO_RANK);
}

static enum confidence confidence_of(const char *log)
{
	struct incident *incident = incident_of_text(span_of(log), NULL);
	enum confidence confidence = incident->diagnosis->verdict.confidence;

	incident_free(incident);
	return confidence;
}

TEST(doubt_lowers_confidence)
{
	assert_int_equal(confidence_of(RANK(0, SHAPE)), CONFIDENCE_HIGH);
	assert_int_equal(confidence_of(TOP "RuntimeError: the frobnicator sulks\n"),
	                 CONFIDENCE_LOW);
	assert_int_equal(confidence_of(RANK(0, SHAPE) RANK(1, MISSING)), CONFIDENCE_MEDIUM);
	assert_int_equal(confidence_of(XID("Mar 14 08:00:00", "n1",
	                                   OFF_THE_BUS) "Mar 14 08:00:02 n1 job[7]: " LAUNCH),
	                 CONFIDENCE_HIGH);
	assert_int_equal(confidence_of(TOP LAUNCH "NVRM: Xid (PCI:0000:3b:00): " OFF_THE_BUS "\n"),
	                 CONFIDENCE_MEDIUM);
}

static void assert_memory_finding(const char *figures, const char *expected)
{
	char *log =
		xasprintf(TOP "RuntimeError: CUDA out of memory. Tried to allocate %s\n", figures);
	struct incident *incident = incident_of_text(span_of(log), NULL);
	const char *found = "";

	vec_each (finding, &incident->diagnosis->findings)
		found = finding->relevant ? finding->id : found;
	assert_string_equal(found, expected);
	incident_free(incident);
	free(log);
}

TEST(out_of_memory_is_worked_out_in_each_wording)
{
	assert_memory_finding("96.00 GiB (GPU 0; 15.90 GiB total capacity; 1.00 GiB already "
	                      "allocated; 14.00 GiB free; 20.00 MiB cached)",
	                      "oom-request-too-large");
	assert_memory_finding(
		"1.00 GiB (GPU 0; 15.90 GiB total capacity; 7.50 GiB already allocated; 7.00 GiB "
		"free; 7.95 GiB allowed; 7.60 GiB reserved in total by PyTorch)",
		"oom-cap");
	assert_memory_finding("20.00 MiB (GPU 0; 23.69 GiB total capacity; 1.20 GiB already "
	                      "allocated; 0 bytes free; 1.25 GiB reserved in total by PyTorch)",
	                      "oom-other-process");
	assert_memory_finding("1.00 GiB. GPU 0 has a total capacty of 39.39 GiB of which 500.00 "
	                      "MiB is free. Including non-PyTorch memory, this process has 38.88 "
	                      "GiB memory in use. Of the allocated memory 29.00 GiB is allocated "
	                      "by PyTorch, and 9.00 GiB is reserved by PyTorch but unallocated.",
	                      "oom-fragmentation");
	/* In a container the one "other" process is the job itself. */
	assert_memory_finding(
		"336.00 MiB. GPU 0 has a total capacity of 79.15 GiB of which 141.25 MiB is free. "
		"Process 7712 has 78.99 GiB memory in use. Of the allocated memory 72.21 GiB is "
		"allocated by PyTorch, and 83.51 MiB is reserved by PyTorch but unallocated.",
		"oom-full");
	assert_memory_finding("2.00 GiB.", "");
}

TEST(the_script_is_where_the_program_started_and_not_the_worker)
{
	struct incident *incident = incident_of_text(
		span_of(TOP "KeyError: Caught KeyError in DataLoader worker process 0.\nOriginal "
	                    "Traceback (most recent call last):\n  File \"data.py\", line 5, in "
	                    "load\n    read()\n" MISSING),
		NULL);
	const struct diagnosis *diagnosis = incident->diagnosis;

	assert_string_equal(diagnosis_fact(diagnosis, diagnosis->verdict.root, "file"), "data.py");
	assert_string_equal(diagnosis_fact(diagnosis, diagnosis->verdict.root, "script"),
	                    "train.py");
	incident_free(incident);
}

TEST(a_bar_without_a_total_is_parted_from_the_message_on_its_line)
{
	assert_int_equal(guilty_rank("Epoch 3: 240it [05:55,  1.47s/it, loss=5.46][rank2]: " OOM),
	                 2);
}

TEST(progress_names_the_last_step_and_the_saves)
{
	struct incident *incident =
		incident_of_text(span_of("Saving model checkpoint to out/500\n" STEPS
	                                 "Saving model checkpoint to out/1000\n" TOP
	                                 "OSError: [Errno 28] No space left on device\n"),
	                         NULL);
	const struct last_progress *progress = &incident->diagnosis->progress;

	assert_string_equal(progress->last_step.text, "step 3 loss 2.11");
	assert_int_equal(progress->last_step.at.line, 4);
	assert_int_equal(progress->last_checkpoint.at.line, 1);
	assert_int_equal(progress->broken_save.at.line, 5);
	incident_free(incident);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_story_gets_its_tree),
		cmocka_unit_test(the_guilty_rank_is_named),
		cmocka_unit_test(
			a_launcher_that_saw_several_exits_is_not_believed_over_nameless_victims),
		cmocka_unit_test(in_a_hang_it_is_the_rank_that_differs_or_is_silent),
		cmocka_unit_test(no_rank_is_called_silent_while_a_failure_has_no_rank),
		cmocka_unit_test(doubt_lowers_confidence),
		cmocka_unit_test(the_script_is_where_the_program_started_and_not_the_worker),
		cmocka_unit_test(a_bar_without_a_total_is_parted_from_the_message_on_its_line),
		cmocka_unit_test(out_of_memory_is_worked_out_in_each_wording),
		cmocka_unit_test(progress_names_the_last_step_and_the_saves),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
