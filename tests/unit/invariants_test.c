/* What must change no verdict, tried on long generated logs. */
#include "crashes.h"
#include "jobs.h"
#include "scan/scanner.h"
#include "unit.h"

enum { SEEDS = 32, DAY = 14 };

struct log_text {
	const char *name;
	const struct buf *text;
};

static struct incident *diagnose_logs(const struct log_text *logs, size_t count, bool every_line)
{
	struct incident *incident = incident_new(bundled_kb());
	struct error err;

	for (size_t i = 0; i < count; i++)
		incident_add_source(incident,
		                    source_from_text(logs[i].name, buf_span(logs[i].text)));
	incident->scanner = scanner_new(incident->kb, incident->logs.items, incident->logs.len);
	if (every_line)
		scanner_read_every_line(incident->scanner);
	assert_true(incident_read_all(incident, &err));
	return incident;
}

static struct incident *diagnose_text(const struct buf *text)
{
	return diagnose_logs(&(struct log_text){"job.log", text}, 1, false);
}

/* Frees the incident. */
static bool is_right(struct incident *incident, const struct job *job, enum outcome outcome)
{
	const struct diagnosis *diagnosis = incident->diagnosis;
	const struct verdict *verdict = &diagnosis->verdict;
	bool right = diagnosis->outcome == outcome &&
	             strcmp(verdict->category, job->category) == 0 &&
	             (!job->root || strstr(verdict->root->message, job->root));

	if (!right)
		print_error("expected %s, %s; found %s, %s\n", outcome_name(outcome), job->category,
		            outcome_name(diagnosis->outcome), verdict->category);
	incident_free(incident);
	return right;
}

static void for_each_job(bool (*holds)(struct job *job, uint64_t seed))
{
	int broken = 0;

	for (uint64_t seed = 1; seed <= SEEDS; seed++) {
		struct job job = job_generate(seed, seed * 7919, DAY);

		if (!holds(&job, seed) && ++broken)
			print_error("  with seed %d\n", (int)seed);
		job_release(&job);
	}
	assert_int_equal(broken, 0);
}

static bool as_it_is(struct job *job, uint64_t seed)
{
	(void)seed;
	return is_right(diagnose_text(&job->merged), job, job->outcome);
}

TEST(each_job_gets_its_verdict)
{
	for_each_job(as_it_is);
}

static bool with_idle_lines(struct job *job, uint64_t seed)
{
	uint32_t kind = random_below(&seed, 3);

	for (uint32_t i = 0, count = 1 + random_below(&seed, 3000); i < count; i++)
		if (kind == 0)
			buf_addf(&job->merged, "SLURM_%c%c%c=%u\n", 'A' + i % 26, 'A' + i / 26 % 26,
			         'A' + i / 676, i);
		else if (kind == 1)
			buf_addf(&job->merged,
			         "gpu-monitor: util 0 %%, temperature %u C, sample %u\n",
			         30 + i % 4, i);
		else
			buf_addf(&job->merged, "heartbeat %u\n", i);
	return as_it_is(job, seed);
}

TEST(idle_lines_change_nothing)
{
	for_each_job(with_idle_lines);
}

static bool with_a_closing_word(struct job *job, uint64_t seed)
{
	static const char *const words[] = {"All done\n",
	                                    "Training finished at Fri Mar 14 10:00:00 UTC 2025\n",
	                                    "Done.\n", "step 7 | loss 2.0692\n"};

	buf_adds(&job->merged, words[random_below(&seed, ARRAY_SIZE(words))]);
	return !job->root || as_it_is(job, seed);
}

TEST(a_closing_word_undoes_no_failure)
{
	for_each_job(with_a_closing_word);
}

static bool after_an_earlier_run(struct job *job, uint64_t seed)
{
	struct job earlier = job_generate(seed, seed * 104729, DAY - 1);

	buf_add_span(&earlier.merged, buf_span(&job->merged));
	bool right =
		is_right(diagnose_text(&earlier.merged), job->root ? job : &earlier, job->outcome);
	job_release(&earlier);
	return right;
}

TEST(an_earlier_run_is_the_verdict_only_when_the_last_is_fine)
{
	for_each_job(after_an_earlier_run);
}

static bool in_two_files(struct job *job, uint64_t seed)
{
	const struct log_text logs[] = {
		{"job.out", &job->out}, {"job.err", &job->err}, {"job.out", &job->out}};

	/* Without stamps, nothing tells whether the work went on after the last line of stderr. */
	if (!job->stamped && job->outcome == OUTCOME_CUT_OFF)
		return true;
	(void)seed;
	return is_right(diagnose_logs(logs, 2, false), job, job->outcome) &&
	       is_right(diagnose_logs(logs + 1, 2, false), job, job->outcome);
}

TEST(nor_does_splitting_into_stdout_and_stderr_in_either_order)
{
	for_each_job(in_two_files);
}

/* Frees both. */
static bool are_alike(struct incident *a, struct incident *b)
{
	const struct verdict *one = &a->diagnosis->verdict;
	const struct verdict *other = &b->diagnosis->verdict;
	bool alike = a->diagnosis->outcome == b->diagnosis->outcome &&
	             one->confidence == other->confidence &&
	             strcmp(one->summary, other->summary) == 0 &&
	             (!one->root || one->root->at.line == other->root->at.line);

	incident_free(a);
	incident_free(b);
	return alike;
}

static bool beside_another_job(struct job *job, uint64_t seed)
{
	struct job other = job_generate(seed + SEEDS, seed * 104729, DAY);
	const struct log_text logs[] = {
		{"a.log", &job->merged}, {"b.log", &other.merged}, {"a.log", &job->merged}};
	bool alike = are_alike(diagnose_logs(logs, 2, false), diagnose_logs(logs + 1, 2, false));

	job_release(&other);
	return alike;
}

TEST(the_order_of_unrelated_files_changes_nothing)
{
	for_each_job(beside_another_job);
}

static bool with_and_without_the_filter(struct job *job, uint64_t seed)
{
	struct job later = job_generate(seed, seed * 104729, DAY + 1);
	const struct log_text log = {"job.log", &job->merged};

	buf_add_span(&job->merged, buf_span(&later.merged));
	job_release(&later);
	return are_alike(diagnose_logs(&log, 1, false), diagnose_logs(&log, 1, true));
}

TEST(nor_does_the_filter)
{
	for_each_job(with_and_without_the_filter);
}

/* Of such a log the timeline reads only windows. */
TEST(nor_do_megabytes_of_earlier_runs)
{
	enum { LARGE = 8 << 20, TRIES = 4 };

	for (uint64_t seed = 1; seed <= TRIES; seed++) {
		struct job earlier = job_generate(seed, seed * 104729, DAY - 1);
		struct job job = job_generate(seed, seed * 7919, DAY);
		struct buf text = {0};

		while (text.len < LARGE)
			buf_add_span(&text, buf_span(&earlier.merged));
		buf_add_span(&text, buf_span(&job.merged));
		assert_true(
			is_right(diagnose_text(&text), job.root ? &job : &earlier, job.outcome));
		buf_release(&text);
		job_release(&earlier);
		job_release(&job);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_job_gets_its_verdict),
		cmocka_unit_test(idle_lines_change_nothing),
		cmocka_unit_test(a_closing_word_undoes_no_failure),
		cmocka_unit_test(an_earlier_run_is_the_verdict_only_when_the_last_is_fine),
		cmocka_unit_test(nor_does_splitting_into_stdout_and_stderr_in_either_order),
		cmocka_unit_test(the_order_of_unrelated_files_changes_nothing),
		cmocka_unit_test(nor_does_the_filter),
		cmocka_unit_test(nor_do_megabytes_of_earlier_runs),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
