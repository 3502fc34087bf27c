#include "tests/unit/unit.h"

#include "base/file.h"
#include "guide/guide.h"
#include "incident/incident.h"
#include "kb/site.h"

static const char ENTRY[] =
	"- id: widget\n"
	"  category: user-code\n"
	"  title: A widget overflowed\n"
	"  match: ['widget (?<name>.+) holds (?<count>\\d+) parts']\n"
	"  samples: [widget a holds 1 parts]\n"
	"  specificity: 90\n"
	"  what: It holds {count|many} parts, at {place|some line}.\n"
	"  causes:\n"
	"    - {id: small, text: Too small., fix: Enlarge it., command: 'grow {name|NAME}'}\n"
	"    - {id: leak, text: A leak., fix: Plug it.}\n"
	"    - {id: damp, text: Damp., fix: Dry it., likely_when: {log: 'raining outside'}}\n"
	"  steps:\n"
	"    - {title: weather, text: Rain matters., when: {log: 'raining outside'}}\n"
	"    - title: measure\n"
	"      text: Measure it.\n"
	"      inputs: [{name: count, label: parts, initial: '{count|}'}, {name: room, label: "
	"room}]\n"
	"      results: [{label: excess, value: '{= count - room}'}]\n"
	"      ask: Too many?\n"
	"      answer: '{= count > room}'\n"
	"      yes: [+small, -leak, -damp]\n"
	"      no: [-small]\n"
	"    - {title: listen, text: Listen., ask: Drips, yes: [+leak], no: [-leak],\n"
	"       no_when: {log: 'all seals tight'}}\n"
	"    - {title: touch, text: Touch it., ask: Wet, yes: [+damp], no: [-damp],\n"
	"       first_when: {log: 'raining outside'}}\n";

#define TRACEBACK                                                                                  \
	"Traceback (most recent call last):\n"                                                     \
	"  File \"train.py\", line 7, in <module>\n"                                               \
	"    run()\n"
#define WIDGET TRACEBACK "ValueError: widget left holds 12 parts\n"

static struct kb *kb;
static struct incident *incident;
static struct answers answers;
static struct guide *guide;

static int open_kb(void **state)
{
	struct error err;

	if (scratch_enter(state) || !file_write("site.yaml", span_of(ENTRY), &err))
		return 1;
	kb = kb_open(false, &err);
	return !kb || kb_add_site(kb, "site.yaml").entries != 1;
}

static int close_kb(void **state)
{
	guide_free(guide);
	answers_release(&answers);
	incident_free(incident);
	kb_free(kb);
	return scratch_leave(state);
}

static void show(const struct node *node)
{
	guide_free(guide);
	guide = guide_build(incident->diagnosis, node, &answers);
}

static void open_log(const char *log)
{
	struct error err;

	answers_release(&answers);
	incident_free(incident);
	incident = incident_new(kb);
	assert_true(file_write("job.log", span_of(log), &err));
	assert_true(incident_add_path(incident, "job.log", &err));
	assert_true(incident_read_all(incident, &err));
	show(NULL);
}

static void answer(const char *key, const char *value)
{
	answers_set(&answers, key, value);
	show(NULL);
}

static void expect_titles(const char *expected)
{
	struct buf titles = {0};

	vec_each (step, &guide->steps)
		buf_addf(&titles, "%s%s", titles.len ? ", " : "", step->title);
	assert_string_equal(buf_str(&titles), expected);
	buf_release(&titles);
}

static const struct guide_step *step_titled(const char *title)
{
	const struct guide_step *found = NULL;

	vec_each (step, &guide->steps)
		if (strstr(step->title, title))
			found = step;
	assert_non_null(found);
	return found;
}

static void expect_said(const char *title, const char *words)
{
	if (!strstr(step_titled(title)->text, words))
		fail_msg("'%s' lacks '%s': %s", title, words, step_titled(title)->text);
}

TEST(answers_narrow_the_causes_to_one_fix)
{
	open_log(WIDGET);
	expect_titles(
		"what happened, measure, listen, touch, the likeliest fix, other things to try");
	expect_said("what happened", "It holds 12 parts, at train.py:7.");
	assert_false(guide->settled);

	answer("widget/measure", "no");
	assert_string_equal(guide->causes.items[0].text, "A leak.");
	assert_int_equal(guide->causes.items[0].trend, 1);
	assert_int_equal(guide->causes.items[2].share, 0);
	assert_int_equal(guide->causes.items[2].trend, -1);

	answer("widget/listen", "no");
	assert_true(guide->settled);
	assert_int_equal(guide->causes.items[0].share, 100);
	assert_int_equal(guide->causes.items[1].trend, 0);
	expect_titles("what happened, measure, listen, the fix");
	expect_said("the fix", "Dry it.");
}

static struct advice first_advice(void)
{
	return guide_plan(guide, incident->diagnosis).items[0];
}

TEST(the_plan_follows_the_answers_and_starts_as_the_verdict_does)
{
	open_log(WIDGET);
	assert_ptr_equal(guide_plan(guide, incident->diagnosis).items[2].check,
	                 step_titled("measure"));
	assert_string_equal(incident->diagnosis->verdict.next_steps.items[0],
	                    "Most often: Too small. Enlarge it. `grow left`");
	answer("widget/measure", "yes");
	assert_string_equal(first_advice().command, "grow left");
	answer("widget/measure", "no");
	answer("widget/listen", "no");
	answer("widget/touch", "no");
	assert_int_equal(first_advice().kind, ADVICE_DEAD_END);

	open_log("raining outside\nall seals tight\n" WIDGET);
	assert_string_equal(first_advice().text, "Dry it.");
	assert_string_equal(incident->diagnosis->verdict.next_steps.items[0],
	                    "Damp. See line 1 of the log. Dry it.");
}

TEST(a_calculator_answers_its_own_question)
{
	open_log(WIDGET);
	assert_int_equal(step_titled("measure")->reply, REPLY_NONE);
	answer("widget/measure/room", "20");
	assert_int_equal(step_titled("measure")->reply, REPLY_NO);
	answer("widget/measure/room", "10");
	assert_int_equal(step_titled("measure")->reply, REPLY_YES);
	assert_true(guide->settled);
	answer("widget/measure", "no");
	assert_string_equal(first_advice().text, "Plug it.");
}

TEST(an_answer_can_be_skipped_or_taken_back)
{
	open_log(WIDGET);
	int share = guide->causes.items[0].share;

	answer("widget/measure", "yes");
	expect_titles("what happened, measure, the fix");
	assert_string_equal(step_titled("the fix")->command, "grow left");
	answer("widget/measure", "skip");
	assert_int_equal(step_titled("measure")->reply, REPLY_SKIP);
	assert_int_equal(guide->causes.items[0].share, share);
	answer("widget/measure", NULL);
	assert_int_equal(step_titled("measure")->reply, REPLY_NONE);
	assert_int_equal(answers.len, 0);
}

TEST(answers_that_leave_no_cause_are_admitted)
{
	open_log(WIDGET);
	answer("widget/measure", "no");
	answer("widget/listen", "no");
	answer("widget/touch", "no");
	assert_false(guide->settled);
	expect_said("no known cause fits", "Go back");
}

TEST(the_log_shows_orders_and_ticks_steps)
{
	open_log("it is raining outside\nall seals tight\n" WIDGET);
	expect_titles("what happened, weather, touch, measure, listen, the likeliest fix, other "
	              "things to try");
	assert_string_equal(guide->causes.items[0].text, "Damp.");
	assert_true(step_titled("listen")->ticked);
	assert_int_equal(guide->causes.items[2].share, 0);

	answer("widget/listen", "yes");
	assert_false(step_titled("listen")->ticked);
	assert_true(guide->causes.items[2].share > 0);
}

TEST(a_step_computes_with_typed_and_logged_numbers)
{
	open_log(WIDGET);
	assert_string_equal(step_titled("measure")->inputs.items[0].value, "12");
	assert_string_equal(step_titled("measure")->results.items[0], "excess: ?");
	answer("widget/measure/room", "10");
	assert_string_equal(step_titled("measure")->results.items[0], "excess: 2");
	answer("widget/measure/count", "15");
	assert_string_equal(step_titled("measure")->results.items[0], "excess: 5");
}

TEST(a_log_cannot_put_a_command_into_the_guide)
{
	open_log(TRACEBACK "ValueError: widget $(date) holds 12 parts\n");
	assert_string_equal(guide->causes.items[0].command, "grow NAME");
}

TEST(an_echo_points_to_its_root)
{
	open_log(TRACEBACK "RuntimeError: CUDA error: an illegal memory access was encountered\n\n"
	                   "During handling of the above exception, another exception occurred:\n\n"
	                   "Traceback (most recent call last):\n"
	                   "  File \"train.py\", line 9, in <module>\n"
	                   "    test()\n"
	                   "RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED\n");
	expect_said("what happened", "noticed at train.py:7");
	show(incident->diagnosis->nodes.items[1]);
	expect_said("why this only followed", "CUDA context");
	expect_said("where to look instead", "(line 4)");
	assert_int_equal(guide->causes.len, 0);
}

TEST(a_misleading_part_of_a_message_is_explained_once)
{
	int count = 0;

	open_log(TRACEBACK "RuntimeError: cuda runtime error (4) : unspecified launch failure\n");
	vec_each (step, &guide->steps)
		count += strstr(step->text, "cudaErrorCudartUnloading") != NULL;
	assert_int_equal(count, 1);
}

TEST(an_unknown_failure_gets_advice_from_its_place)
{
	open_log(TRACEBACK "zoo.QuaggaError: the stripes ran out\n");
	expect_said("what happened", "straight from your own code, at train.py:7");
	expect_said("what to try", "`run()`");
}

TEST(a_healthy_log_has_its_warnings_explained)
{
	open_log("model.py:9: UserWarning: RNN module weights are not part of single contiguous "
	         "chunk "
	         "of memory. This means they need to be compacted at every call.\ndone\n");
	assert_string_equal(guide->steps.items[0].title, "no failure");
	expect_said("(line 1)", "flatten_parameters");
}

TEST(a_capability_in_the_log_gives_an_install_command)
{
	open_log("NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the "
	         "current PyTorch installation.\n" TRACEBACK
	         "RuntimeError: CUDA error: no kernel image is available for execution on the "
	         "device\n");
	expect_said("a PyTorch build that fits", "sm_120");
	assert_non_null(strstr(step_titled("a PyTorch build that fits")->command, "pip install"));
}

/* Answers the first open check at random until none is left. Returns how many it answered. */
static size_t wander(const struct kb_entry *entry, uint64_t *seed)
{
	answers_release(&answers);
	for (;;) {
		const struct guide_step *open = NULL;
		int total = 0;

		guide_free(guide);
		guide = guide_for_entry(kb, entry, &answers);
		vec_each (cause, &guide->causes)
			total += cause->share;
		assert_true(total == 100 || total == 0);
		vec_each (step, &guide->steps)
			if (!open && step->ask && step->reply == REPLY_NONE)
				open = step;
		if (!open)
			return answers.len;
		answers_set(&answers, open->key, random_below(seed, 2) ? "yes" : "no");
	}
}

TEST(every_guide_ends_and_at_least_forty_branch_to_one_fix)
{
	uint64_t seed = 1;
	int branching = 0;

	for (size_t i = 0; i < kb_entry_count(kb); i++) {
		bool settles = false;

		for (int round = 0; round < 8 && wander(kb_entry_at(kb, i), &seed); round++)
			settles = settles || (guide->settled && guide->causes.len > 1);
		assert_true(guide->steps.len > 0);
		branching += settles;
	}
	assert_in_range(branching, 40, kb_entry_count(kb));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(answers_narrow_the_causes_to_one_fix),
		cmocka_unit_test(the_plan_follows_the_answers_and_starts_as_the_verdict_does),
		cmocka_unit_test(a_calculator_answers_its_own_question),
		cmocka_unit_test(an_answer_can_be_skipped_or_taken_back),
		cmocka_unit_test(answers_that_leave_no_cause_are_admitted),
		cmocka_unit_test(the_log_shows_orders_and_ticks_steps),
		cmocka_unit_test(a_step_computes_with_typed_and_logged_numbers),
		cmocka_unit_test(a_log_cannot_put_a_command_into_the_guide),
		cmocka_unit_test(an_echo_points_to_its_root),
		cmocka_unit_test(a_misleading_part_of_a_message_is_explained_once),
		cmocka_unit_test(an_unknown_failure_gets_advice_from_its_place),
		cmocka_unit_test(a_healthy_log_has_its_warnings_explained),
		cmocka_unit_test(a_capability_in_the_log_gives_an_install_command),
		cmocka_unit_test(every_guide_ends_and_at_least_forty_branch_to_one_fix),
	};

	return cmocka_run_group_tests(tests, open_kb, close_kb);
}
