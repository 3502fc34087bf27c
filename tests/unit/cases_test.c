/* The labelled logs of tests/cases: as they are, as people paste them, and inside a large log. */
#include <glob.h>
#include <jansson.h>

#include "base/file.h"
#include "base/text.h"
#include "crashes.h"
#include "log/clean/clean.h"
#include "log/reader.h"
#include "scan/scanner.h"
#include "unit.h"

struct damage {
	const char *name;
	const char *before, *after;     /* each line */
	const char *preface, *epilogue; /* of the file */
	bool unindented;
	bool padded; /* at both ends, with more than is read unfiltered */
};

static void add_padding(struct buf *out)
{
	for (size_t start = out->len; out->len - start < (size_t)READER_UNFILTERED + 1000;)
		buf_addf(out, "%0999d\n", 0);
}

static struct source *damaged_source(const char *path, const struct damage *damage)
{
	struct buf text = {0};
	struct buf out = {0};
	struct error err;

	assert_true(file_read(path, 1 << 20, &text, &err));
	if (damage->padded)
		add_padding(&out);
	buf_add_span(&out, span_of(damage->preface));
	for (struct span rest = buf_span(&text); rest.len;) {
		const char *end = memchr(rest.at, '\n', rest.len);
		struct span line = end ? span_between(rest.at, end) : rest;

		rest = span_skip(rest, line.len + 1);
		while (damage->unindented && span_eat(&line, " "))
			continue;
		buf_adds(&out, damage->before);
		buf_add_span(&out, line);
		buf_addf(&out, "%s\n", span_of(damage->after).at);
	}
	buf_add_span(&out, span_of(damage->epilogue));
	if (damage->padded)
		add_padding(&out);
	struct source *source = source_from_text(strstr(path, "/log"), buf_span(&out));
	buf_release(&text);
	buf_release(&out);
	return source;
}

static struct incident *diagnose_case(const char *label_path, const struct damage *damage,
                                      bool every_line)
{
	struct incident *incident = incident_new(bundled_kb());
	char *pattern = xasprintf("%.*s{log.txt,logs/*}",
	                          (int)(text_basename(label_path) - label_path), label_path);
	struct error err;
	glob_t logs;

	assert_int_equal(glob(pattern, GLOB_BRACE, NULL, &logs), 0);
	for (size_t i = 0; i < logs.gl_pathc; i++)
		incident_add_source(incident, damaged_source(logs.gl_pathv[i], damage));
	incident->scanner = scanner_new(incident->kb, incident->logs.items, incident->logs.len);
	if (every_line)
		scanner_read_every_line(incident->scanner);
	assert_true(incident_read_all(incident, &err));
	globfree(&logs);
	free(pattern);
	return incident;
}

static bool line_holds_one(const struct incident *incident, struct place at, const json_t *texts)
{
	enum { LONGEST = 1 << 16 };
	char *bytes = xmalloc(LONGEST);
	struct span raw = {bytes,
	                   source_read(incident->logs.items[at.file], at.offset, bytes, LONGEST)};
	const char *end = memchr(raw.at, '\n', raw.len);
	struct buf line = {0};
	bool holds = false;

	raw = end ? span_between(raw.at, end) : raw;
	line_clean(raw, &line);
	for (size_t i = 0; i < json_array_size(texts); i++) {
		const char *text = json_string_value(json_array_get(texts, i));

		holds |= span_has(buf_span(&line), text) || span_has(raw, text);
	}
	buf_release(&line);
	free(bytes);
	return holds;
}

static bool has_link(const struct diagnosis *diagnosis, const json_t *link)
{
	vec_each (item, &diagnosis->nodes) {
		const struct node *node = *item;
		const char *dot = node->type ? strrchr(node->type, '.') : NULL;
		json_int_t frames = 0;

		vec_each (frame, &node->frames)
			frames += frame->origin != FRAME_NATIVE;
		if (span_is(span_of(dot ? dot + 1 : node->type),
		            json_string_value(json_object_get(link, "type"))) &&
		    frames == json_integer_value(json_object_get(link, "frames")))
			return true;
	}
	return false;
}

static bool is_frame(const struct frame *frame, const char *expected)
{
	char *found = frame ? xasprintf("%s:%d", text_basename(frame->file), frame->line) : NULL;
	bool same = span_is(span_of(found), expected);

	free(found);
	return same;
}

/* The first key of the label that the diagnosis contradicts, or NULL. */
static const char *first_miss(const struct incident *incident, const json_t *label)
{
	const struct verdict *verdict = &incident->diagnosis->verdict;
	const json_t *categories = json_object_get(label, "category");
	const json_t *chain = json_object_get(label, "chain");
	const json_t *rank = json_object_get(label, "rank");
	const char *frame = json_string_value(json_object_get(label, "user_frame"));
	bool listed = false;

	for (size_t i = 0; i < json_array_size(categories); i++)
		listed |= strcmp(json_string_value(json_array_get(categories, i)),
		                 verdict->category) == 0;
	if (!listed)
		return "category";
	if (verdict->root &&
	    !line_holds_one(incident, verdict->root->at, json_object_get(label, "root_text")))
		return "root_text";
	if (frame && !is_frame(verdict->user_frame, frame))
		return "user_frame";
	if (json_is_integer(rank) && json_integer_value(rank) != verdict->rank)
		return "rank";
	for (size_t i = 0; i < json_array_size(chain); i++)
		if (!has_link(incident->diagnosis, json_array_get(chain, i)))
			return "chain";
	return NULL;
}

static const char *miss_of_label(const char *path, const struct damage *damage)
{
	json_t *label = json_load_file(path, 0, NULL);
	struct incident *incident = diagnose_case(path, damage, false);
	const char *miss = first_miss(incident, label);
	const char *outcome = json_string_value(json_object_get(label, "outcome"));

	if (outcome && !damage->epilogue &&
	    strcmp(outcome, outcome_name(incident->diagnosis->outcome)) != 0)
		miss = "outcome";
	incident_free(incident);
	json_decref(label);
	return miss;
}

static const char *miss_of_filter(const char *path, const struct damage *damage)
{
	struct incident *filtered = diagnose_case(path, damage, false);
	struct incident *plain = diagnose_case(path, damage, true);
	const struct verdict *one = &filtered->diagnosis->verdict;
	const struct verdict *other = &plain->diagnosis->verdict;
	bool same = one->entry == other->entry && one->rank == other->rank &&
	            !one->root == !other->root &&
	            (!one->root || one->root->at.line == other->root->at.line);

	incident_free(filtered);
	incident_free(plain);
	return same ? NULL : "the verdict of a plain pass";
}

static void check_all(const struct damage *damage,
                      const char *(*miss_of)(const char *, const struct damage *))
{
	glob_t labels;
	int wrong = 0;

	assert_int_equal(glob("tests/cases/*/*/case.json", 0, NULL, &labels), 0);
	for (size_t i = 0; i < labels.gl_pathc; i++) {
		const char *miss = miss_of(labels.gl_pathv[i], damage);

		if (miss && ++wrong)
			print_error("%s, %s: missed %s\n", labels.gl_pathv[i], damage->name, miss);
	}
	globfree(&labels);
	assert_int_equal(wrong, 0);
}

TEST(every_case_gets_its_label)
{
	check_all(&(struct damage){.name = "as it is"}, miss_of_label);
}

TEST(also_when_pasted_without_indentation_and_double_spaced)
{
	check_all(&(struct damage){"pasted", .after = "\n", .unindented = true}, miss_of_label);
}

TEST(also_when_quoted_from_a_coloured_container_log)
{
	check_all(&(struct damage){"quoted", .before = "> trainer-1  | \033[31m",
	                           .after = "\033[0m\r"},
	          miss_of_label);
}

TEST(also_between_a_noisy_start_and_a_few_last_words)
{
	static const struct damage surrounded = {
		"surrounded", "",
		.preface =
			"Loading checkpoint shards: 100%|##########| 4/4 [00:05<00:00,  1.31s/it]\n"
			"Done loading the data\n"
			"Traceback (most recent call last):\n"
			"  File \"/env/site-packages/kernels/__init__.py\", line 55, in probe\n"
			"    import fused\n"
			"ModuleNotFoundError: No module named 'fused'\n"
			"building the model\n"
			"step 1 loss 2.31\nstep 2 loss 2.20\nstep 3 loss 2.11\n",
		.epilogue = "closing files\nbye\n"};

	check_all(&surrounded, miss_of_label);
}

TEST(the_filter_changes_no_verdict)
{
	check_all(&(struct damage){"padded", .padded = true}, miss_of_filter);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_case_gets_its_label),
		cmocka_unit_test(also_when_pasted_without_indentation_and_double_spaced),
		cmocka_unit_test(also_when_quoted_from_a_coloured_container_log),
		cmocka_unit_test(also_between_a_noisy_start_and_a_few_last_words),
		cmocka_unit_test(the_filter_changes_no_verdict),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
