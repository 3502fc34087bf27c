/* Counting a storm's repeats gives the very report that parsing every line gives. */
#include "incident/incident.h"
#include "report/report.h"
#include "scan/scanner.h"
#include "tests/unit/unit.h"

enum { STORM_BYTES = 500 * 1024, RANKS = 64 };

/* In a block, @ is the rank and # any number. */
static const char ASSERTION[] =
	"Indexing.cu:1308: indexSelectLargeIndex: block: [#,0,0], thread: [#,0,0] Assertion "
	"`srcIndex < srcSelectDimSize` failed.\n";
static const char TIMEOUT[] =
	"[rank@]:[E314 08:10:00.# ProcessGroupNCCL.cpp:616] [Rank @] Watchdog caught collective "
	"operation timeout: WorkNCCL(SeqNum=90, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, "
	"Timeout(ms)=600000) ran for 6# milliseconds before timing out.\n";
static const char TRACEBACK[] = "[rank@]: Traceback (most recent call last):\n"
				"[rank@]:   File \"/work/train.py\", line 50, in step\n"
				"[rank@]:     dist.barrier()\n"
				"[rank@]: RuntimeError: Connection closed by peer [10.0.0.1]:#\n";
static const char CHAIN[] =
	"[rank@]: Traceback (most recent call last):\n"
	"[rank@]:   File \"/work/data.py\", line 50, in load\n"
	"[rank@]: KeyError: #\n"
	"[rank@]: \n"
	"[rank@]: During handling of the above exception, another exception occurred:\n"
	"[rank@]: \n"
	"[rank@]: Traceback (most recent call last):\n"
	"[rank@]:   File \"/work/data.py\", line 52, in load\n"
	"[rank@]: ValueError: no sample #\n";
static const char FAILED_CALL[] =
	"[rank@]: RuntimeError: CUDA error 719 at /work/kernel.cu:50 after # calls\n";
static const char CRASH[] = "[rank5]: Traceback (most recent call last):\n"
			    "[rank5]:   File \"/work/train.py\", line 42, in step\n"
			    "[rank5]: torch.OutOfMemoryError: CUDA out of memory.\n";

enum order { ONE_RANK, ASCENDING, CYCLING, SHUFFLED, ORDERS };

struct storm {
	const char *block;
	enum order order;
	const char *oddity; /* a block that is printed once, somewhere in the middle */
};

static struct kb *kb;
static uint64_t seed = 8;

static void add_block(struct buf *log, const char *block, int rank)
{
	for (; *block; block++) {
		if (*block == '@')
			buf_addf(log, "%d", rank);
		else if (*block == '#')
			buf_addf(log, "%u", 100000 + random_below(&seed, 900000));
		else
			buf_addc(log, *block);
	}
}

static void write_storm(struct storm storm, struct buf *log)
{
	size_t oddity_at = STORM_BYTES / 2 + random_below(&seed, STORM_BYTES / 4);

	for (int i = 0; log->len < STORM_BYTES; i++) {
		const int ranks[ORDERS] = {3, i, i % RANKS, (int)random_below(&seed, 100 * RANKS)};

		if (storm.oddity && log->len > oddity_at) {
			add_block(log, storm.oddity, ranks[storm.order]);
			storm.oddity = NULL;
		}
		add_block(log, storm.block, ranks[storm.order]);
	}
}

static char *report_of(struct span log, bool every_line)
{
	struct incident *incident = incident_new(kb);
	struct buf report = {0};
	struct error err;

	incident_add_source(incident, source_from_text("job.log", log));
	incident->scanner = scanner_new(kb, incident->logs.items, 1);
	if (every_line)
		scanner_read_every_line(incident->scanner);
	assert_true(incident_read_all(incident, &err));
	assert_non_null(incident->diagnosis->verdict.root);
	report_json(incident, &report);
	report_text(incident, REPORT_WIDEST, &report);
	incident_free(incident);
	return buf_detach(&report);
}

static void check(struct storm storm)
{
	struct buf log = {0};

	write_storm(storm, &log);
	char *plain = report_of(buf_span(&log), true);
	char *counted = report_of(buf_span(&log), false);
	size_t same = 0;
	while (plain[same] && plain[same] == counted[same])
		same++;
	if (plain[same] != counted[same])
		fail_msg("order %d of\n%swith\n%s\nparsed: %.300s\ncounted: %.300s", storm.order,
		         storm.block, storm.oddity ? storm.oddity : "",
		         plain + same - MIN(same, (size_t)100),
		         counted + same - MIN(same, (size_t)100));
	free(plain);
	free(counted);
	buf_release(&log);
}

static void check_in_every_order(const char *block, const char *oddity)
{
	for (enum order order = 0; order < ORDERS; order++)
		check((struct storm){block, order, oddity});
}

/* The oddity is the block itself, but for one number. */
static void check_with_other_number(const char *block, const char *number, const char *other)
{
	const char *at = strstr(block, number);
	char *oddity = xasprintf("%.*s%s%s", (int)(at - block), block, other, at + strlen(number));

	check((struct storm){block, ASCENDING, oddity});
	check((struct storm){block, ONE_RANK, oddity});
	free(oddity);
}

TEST(a_kernel_assertion)
{
	check((struct storm){ASSERTION, ONE_RANK, NULL});
	check((struct storm){ASSERTION, ONE_RANK, CRASH});
}

TEST(timeouts)
{
	check_in_every_order(TIMEOUT, NULL);
}

TEST(tracebacks)
{
	check_in_every_order(TRACEBACK, NULL);
}

TEST(chains)
{
	check_in_every_order(CHAIN, NULL);
}

TEST(a_crash_in_the_middle)
{
	check_in_every_order(TIMEOUT, CRASH);
	check((struct storm){CHAIN, CYCLING, CRASH});
}

TEST(work_in_the_middle)
{
	check_in_every_order(TRACEBACK, "[rank@]: step # loss 2.5\n");
}

TEST(a_rank_in_another_collective)
{
	check_with_other_number(TIMEOUT, "SeqNum=90", "SeqNum=89");
}

TEST(a_traceback_from_another_line)
{
	check_with_other_number(TRACEBACK, "line 50", "line 51");
}

TEST(another_error_code)
{
	check_with_other_number(FAILED_CALL, "719", "2");
}

static int open_kb(void **state)
{
	struct error err;

	(void)state;
	return (kb = kb_open(false, &err)) ? 0 : -1;
}

TEST(a_crash_among_lines_that_stop_the_filter_for_nothing)
{
	static const char *const ignored_shapes[] = {
		"MeanAbsoluteError=0.# after # samples\n",
		"\033[32mread\033[0m # samples\n",
		"activation checkpoint memory # bytes\n",
	};

	for (size_t i = 0; i < ARRAY_SIZE(ignored_shapes); i++)
		check((struct storm){ignored_shapes[i], ONE_RANK, CRASH});
}

static int close_kb(void **state)
{
	(void)state;
	kb_free(kb);
	return 0;
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_kernel_assertion),
		cmocka_unit_test(timeouts),
		cmocka_unit_test(tracebacks),
		cmocka_unit_test(chains),
		cmocka_unit_test(a_crash_in_the_middle),
		cmocka_unit_test(work_in_the_middle),
		cmocka_unit_test(a_rank_in_another_collective),
		cmocka_unit_test(a_traceback_from_another_line),
		cmocka_unit_test(another_error_code),
		cmocka_unit_test(a_crash_among_lines_that_stop_the_filter_for_nothing),
	};

	return cmocka_run_group_tests(tests, open_kb, close_kb);
}
