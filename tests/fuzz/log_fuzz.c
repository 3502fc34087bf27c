/* Logs, from the file to every report. An input is a log as it would lie on disk, perhaps
 * compressed. In a plain one, FILE_BREAK starts another file, and what stands between two
 * STORM_EDGEs is repeated until the filter and the path for repeats come into play. */
#include <jansson.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/file.h"
#include "guide/guide.h"
#include "log/input/unpack.h"
#include "log/reader.h"
#include "report/report.h"

#define FILE_BREAK "\x1c\x1c\x1c"
#define STORM_EDGE "\x1d\x1d\x1d"

enum { MOST_FILES = 4, MOST_STEPS = 8, SHORTEST_BLOCK = 100, NODES_GUIDED = 3 };

/* Takes what stands before the mark, or everything. */
static struct span take_until(struct span *text, const char *mark)
{
	const char *found = span_find(*text, mark);
	struct span part = found ? span_between(text->at, found) : *text;

	*text = span_skip(*text, part.len + strlen(mark));
	return part;
}

static void expand_storm(struct span text, struct buf *out)
{
	buf_add_span(out, take_until(&text, STORM_EDGE));
	struct span block = take_until(&text, STORM_EDGE);
	while (block.len >= SHORTEST_BLOCK && out->len < (size_t)3 * READER_UNFILTERED)
		buf_add_span(out, block);
	buf_add_span(out, text);
}

static int add_log(struct incident *incident, struct span bytes)
{
	int fd = memfd_create("log", MFD_CLOEXEC);
	struct error err;
	char path[32];

	if (!file_write_all(fd, bytes))
		abort();
	snprintf(path, sizeof(path), "/dev/fd/%d", fd);
	incident_add_path(incident, path, &err);
	return fd;
}

/* Text from a log must stay text on a terminal. */
static void check_and_clear(struct buf *out)
{
	for (size_t i = 0; i < out->len; i++)
		if ((unsigned char)out->data[i] < ' ' && out->data[i] != '\n')
			abort();
	buf_clear(out);
}

static void walk_guide(const struct diagnosis *diagnosis, const struct node *node)
{
	struct answers answers = {0};

	for (int round = 0; round < 2; round++) {
		struct guide *guide = guide_build(diagnosis, node, &answers);
		const struct guide_step *step = guide_next_step(guide);

		if (step && step->ask)
			answers_set(&answers, step->key, diagnosis->nodes.len % 2 ? "yes" : "no");
		guide_free(guide);
	}
	answers_release(&answers);
}

static void report(struct incident *incident, int columns)
{
	const struct diagnosis *diagnosis = incident_diagnose(incident);
	struct buf out = {0};

	for (size_t i = 0; i < MIN(diagnosis->nodes.len, (size_t)NODES_GUIDED); i++)
		walk_guide(diagnosis, diagnosis->nodes.items[i]);
	report_text(incident, columns, &out);
	report_brief(incident, columns, &out);
	report_markdown(incident, &out);
	check_and_clear(&out);
	report_json(incident, &out);
	json_t *parsed = json_loadb(out.data, out.len, JSON_REJECT_DUPLICATES, NULL);
	if (!parsed)
		abort();
	json_decref(parsed);
	buf_release(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct kb *kb;
	struct span input = {(const char *)data, size};
	struct buf text = {0};
	struct error err;
	int fds[MOST_FILES];
	int files = 0;

	if (!kb && !(kb = kb_open(false, &err)))
		abort();
	struct incident *incident = incident_new(kb);
	if (is_packed(input)) {
		fds[files++] = add_log(incident, input);
		input.len = 0;
	}
	while (input.len && files < MOST_FILES) {
		buf_clear(&text);
		expand_storm(take_until(&input, FILE_BREAK), &text);
		fds[files++] = add_log(incident, buf_span(&text));
	}
	/* Stopping early bounds a bomb, and gives a provisional verdict. */
	for (int step = 0; step < MOST_STEPS && incident_read(incident, 0) == READING_MORE; step++)
		continue;
	if (incident->logs.len)
		report(incident,
		       REPORT_NARROWEST + (int)(size % (REPORT_WIDEST - REPORT_NARROWEST)));
	incident_free(incident);
	buf_release(&text);
	while (files)
		close(fds[--files]);
	return 0;
}
