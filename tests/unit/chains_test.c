/* A generated chain, under any mix of prefixes, interleaving and damage, reads back as itself. */
#include "tests/unit/unit.h"

#include "scan/trace.h"
#include "tests/unit/crashes.h"

enum { SEEDS = 300, MOST_LINKS = 4, MOST_DEPTH = 5, MOST_RANKS = 4, MOST_LINES = 128, WIDTH = 80 };

enum damage {
	CRLF = 1,
	COLOUR = 2,
	NO_INDENT = 4,
	DOUBLE_SPACED = 8,
	ENTITIES = 16,
	WRAPPED = 32,
	ANY = 64
};

static const char *const types[MOST_LINKS] = {"KeyError", "app.errors.StepFailed", "OSError",
                                              "Exception"};
static const char *const folders[] = {"/home/ada/my work/", "C:\\work\\",
                                      "/opt/venv/lib/python3.11/site-packages/torch/nn/"};
static const char *const outer_prefixes[] = {"", "> ", "trainer-1  | ",
                                             "2025-03-14T08:00:00.123456789Z stderr F ",
                                             "Mar 14 08:00:00 node01 train.sh[4242]: "};
/* Around the rank. No table lists the last. */
static const char *const rank_prefixes[][2] = {{"[rank", "]: "},
                                               {"", ": "},
                                               {"[1,", "]<stderr>:"},
                                               {"(Worker_TP", " pid=7) "},
                                               {"<rank ", "> "}};

struct chain {
	uint32_t links;
	uint32_t depth[MOST_LINKS];
	bool caused[MOST_LINKS];
	const char *folder;
	struct buf lines[MOST_LINES];
	size_t len;
};

#define PICK(seed, array) ((array)[random_below(seed, ARRAY_SIZE(array))])

static void generate(struct chain *chain, uint64_t *seed)
{
	chain->links = 1 + random_below(seed, MOST_LINKS);
	chain->folder = PICK(seed, folders);
	for (uint32_t link = 0; link < chain->links; link++) {
		chain->depth[link] = 1 + random_below(seed, MOST_DEPTH);
		chain->caused[link] = random_below(seed, 2);
		if (link) {
			buf_adds(&chain->lines[chain->len + 1],
			         chain->caused[link] ? "The above exception was the direct cause "
			                               "of the following exception:"
			                             : "During handling of the above exception, "
			                               "another exception occurred:");
			chain->len += 3;
		}
		buf_adds(&chain->lines[chain->len++], "Traceback (most recent call last):");
		for (uint32_t i = 0; i < chain->depth[link]; i++) {
			buf_addf(&chain->lines[chain->len++],
			         "  File \"%smodel.py\", line %u, in %s", chain->folder,
			         100 * link + i + 1, i ? "forward" : "<module>");
			buf_adds(&chain->lines[chain->len++], "    return layer(x)");
			if (random_below(seed, 2))
				buf_adds(&chain->lines[chain->len++], "           ^^^^^^^^");
		}
		buf_addf(&chain->lines[chain->len++], "%s: it broke", types[link]);
	}
}

static void add_damaged(struct buf *log, struct span line, uint32_t damage)
{
	do {
		struct span piece = span_head(line, damage & WRAPPED ? WIDTH : line.len);

		line = span_skip(line, piece.len);
		buf_adds(log, damage & COLOUR ? "\033[31m" : "");
		for (size_t i = 0; i < piece.len; i++)
			if (damage & ENTITIES && piece.at[i] == '<')
				buf_adds(log, "&lt;");
			else
				buf_addc(log, piece.at[i]);
		buf_adds(log, damage & CRLF ? "\r\n" : "\n");
		buf_adds(log, damage & DOUBLE_SPACED ? "\n" : "");
	} while (line.len);
}

static void print(const struct chain *chain, uint32_t ranks, uint64_t *seed, struct buf *log)
{
	const char *outer = PICK(seed, outer_prefixes);
	const char *const *around = PICK(seed, rank_prefixes);
	uint32_t damage = random_below(seed, ANY);
	size_t next[MOST_RANKS] = {0};
	struct buf line = {0};

	/* A terminal wraps what it shows, which has no codes or entities. */
	if (damage & WRAPPED)
		damage &= WRAPPED | CRLF;
	for (size_t left = ranks * chain->len; left;) {
		uint32_t rank = random_below(seed, ranks);

		if (next[rank] == chain->len)
			continue;
		struct span text = buf_span(&chain->lines[next[rank]++]);
		buf_clear(&line);
		buf_adds(&line, outer);
		if (ranks > 1)
			buf_addf(&line, "%s%u%s", around[0], rank, around[1]);
		buf_add_span(&line, damage & NO_INDENT ? span_trim(text) : text);
		add_damaged(log, buf_span(&line), damage);
		left--;
	}
	buf_release(&line);
}

static bool is_link(const struct chain *chain, uint32_t link, const struct event *event)
{
	bool same = span_is(span_of(event->type), types[link]) &&
	            event->frames.len == chain->depth[link] &&
	            event->link == (!link                 ? LINK_NONE
	                            : chain->caused[link] ? LINK_CAUSE
	                                                  : LINK_CONTEXT);

	for (uint32_t i = 0; same && i < event->frames.len; i++)
		same = event->frames.items[i].line == (int)(100 * link + i + 1) &&
		       span_starts(span_of(event->frames.items[i].file), chain->folder);
	return same;
}

static bool reads_back(const struct chain *chain, uint32_t ranks, const struct incident *incident)
{
	const struct diagnosis *diagnosis = incident->diagnosis;

	vec_each (item, &diagnosis->trace->events)
		if ((*item)->depth >= chain->links || !is_link(chain, (*item)->depth, *item))
			return false;
	vec_each (node, &diagnosis->nodes)
		if ((*node)->count != ranks ||
		    rangeset_count(&(*node)->ranks) != (ranks > 1 ? ranks : 0))
			return false;
	return diagnosis->nodes.len == chain->links;
}

TEST(a_generated_chain_reads_back)
{
	int misread = 0;

	for (uint64_t start = 1; start <= SEEDS; start++) {
		uint64_t seed = start;
		uint32_t ranks = 1 + random_below(&seed, MOST_RANKS);
		struct chain chain = {0};
		struct buf log = {0};

		generate(&chain, &seed);
		print(&chain, ranks, &seed, &log);
		struct incident *incident = incident_of_text(buf_span(&log), NULL);
		if (!reads_back(&chain, ranks, incident)) {
			misread++;
			print_error("seed %d:\n%.400s\n", (int)start, log.data);
		}
		incident_free(incident);
		buf_release(&log);
		for (size_t i = 0; i < chain.len; i++)
			buf_release(&chain.lines[i]);
	}
	assert_int_equal(misread, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {cmocka_unit_test(a_generated_chain_reads_back)};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
