#include "hang/dump.h"

#include "base/map.h"
#include "base/rangeset.h"
#include "base/regex.h"
#include "base/text.h"
#include "hang/pickle.h"
#include "log/input/spool.h"
#include "scan/flights.h"
#include "scan/paths.h"

enum { LARGEST_PICKLE = 48 << 20, LARGEST_JSON = 12 << 20, LARGEST_TEXT = 32 << 20 };
enum { LONGEST_WORD = 400, MOST_FRAMES = 200, MOST_TENSORS = 8, MOST_DIMENSIONS = 16 };
enum { CALLS_IN_A_LINE = 100, MOST_GROUPS = 1024, LONGEST_LIST_OF_RANKS = 4 << 20 };

/* The fields of an entry. Those before GROUP make up its call. */
enum field {
	NAME,
	INPUTS,
	INPUT_TYPES,
	OUTPUTS,
	OUTPUT_TYPES,
	FRAMES,
	GROUP,
	SEQUENCE,
	STATE,
	RETIRED,
	IS_P2P,
	FIELDS
};

struct group {
	struct plain name, description;
	struct buf lines;
	const char *state; /* of the open line */
	int64_t next;      /* the sequence number that continues it */
	int calls;         /* in it */
};

struct transcript {
	struct buf *out;
	struct arena arena;
	struct map stacks, calls, groups_by_name; /* from digests */
	VEC(struct group *) groups;
	struct group *latest;
	struct plain_hint hints[FIELDS];
	size_t listed; /* bytes of the lists of ranks read so far */
};

bool is_flight_dump(struct span head)
{
	static struct fixed_regex json = {
		.pattern =
			"^\\s*\\{\\s*\"(?:version|comm_lib_version|entries|nccl_\\w+|pg_config)\""};

	return (is_pickle(head) || fixed_match(&json, head)) &&
	       (span_has(head, "pg_config") || span_has(head, "collective_seq_id"));
}

static struct plain field_of(struct transcript *transcript, struct plain entry, enum field field)
{
	static const char *const keys[FIELDS] = {
		"profiling_name", "input_sizes", "input_dtypes",  "output_sizes",
		"output_dtypes",  "frames",      "process_group", "collective_seq_id",
		"state",          "retired",     "is_p2p"};

	return plain_field_again(entry, keys[field], &transcript->hints[field]);
}

static void add_word(struct buf *out, struct plain word)
{
	text_add_printable(out, text_clip(plain_text(word), LONGEST_WORD));
}

/* Things are numbered from 1 as they first come up. */
static size_t number_for(struct transcript *transcript, struct map *known, uint64_t digest,
                         bool *is_new)
{
	size_t *number = map_get(known, digest);

	*is_new = !number;
	if (!number) {
		number = arena_copy(&transcript->arena, &(size_t){known->len + 1}, 1,
		                    sizeof(*number));
		map_put(known, digest, number);
	}
	return *number;
}

static size_t write_stack(struct transcript *transcript, struct plain stack)
{
	const struct plain_items *frames = plain_items(stack, PLAIN_LIST);
	struct buf *out = transcript->out;
	bool is_new;

	if (!frames->len)
		return 0;
	size_t number = number_for(transcript, &transcript->stacks, plain_digest(stack), &is_new);
	if (is_new)
		buf_addf(out, "Stack %zu\n", number);
	for (size_t i = 0; is_new && i < MIN(frames->len, (size_t)MOST_FRAMES); i++) {
		buf_adds(out, "    ");
		add_word(out, plain_field(frames->items[i], "name"));
		buf_adds(out, " (");
		add_word(out, plain_field(frames->items[i], "filename"));
		buf_addf(out, ":%lld)\n",
		         (long long)plain_number(plain_field(frames->items[i], "line"), 0));
	}
	return number;
}

/* "Float[8,2] Long[]" */
static void add_tensors(struct buf *out, struct plain all_sizes, struct plain all_types)
{
	const struct plain_items *shapes = plain_items(all_sizes, PLAIN_LIST);
	const struct plain_items *types = plain_items(all_types, PLAIN_LIST);

	if (!shapes->len)
		buf_adds(out, " nothing");
	for (size_t i = 0; i < MIN(shapes->len, (size_t)MOST_TENSORS); i++) {
		const struct plain_items *sizes = plain_items(shapes->items[i], PLAIN_LIST);

		buf_addc(out, ' ');
		if (i < types->len)
			add_word(out, types->items[i]);
		buf_addc(out, '[');
		for (size_t j = 0; j < MIN(sizes->len, (size_t)MOST_DIMENSIONS); j++)
			buf_addf(out, "%s%lld", j ? "," : "",
			         (long long)plain_number(sizes->items[j], 0));
		buf_addc(out, ']');
	}
	if (shapes->len > MOST_TENSORS)
		buf_addf(out, " and %zu more", shapes->len - MOST_TENSORS);
}

static size_t write_call(struct transcript *transcript, struct plain entry)
{
	struct buf *out = transcript->out;
	struct plain parts[GROUP];
	uint64_t digest = 0;
	bool is_new;

	for (enum field i = NAME; i < GROUP; i++) {
		parts[i] = field_of(transcript, entry, i);
		digest = plain_mix(digest, parts[i]);
	}
	size_t number = number_for(transcript, &transcript->calls, digest, &is_new);
	if (!is_new)
		return number;
	size_t stack = write_stack(transcript, parts[FRAMES]);
	buf_addf(out, "Call %zu: ", number);
	add_word(out, parts[NAME]);
	buf_adds(out, " of");
	add_tensors(out, parts[INPUTS], parts[INPUT_TYPES]);
	buf_adds(out, " into");
	add_tensors(out, parts[OUTPUTS], parts[OUTPUT_TYPES]);
	if (stack)
		buf_addf(out, ", from stack %zu", stack);
	buf_addc(out, '\n');
	return number;
}

/* NULL when the entry names none, or there are too many. */
static struct group *group_of(struct transcript *transcript, struct plain entry)
{
	const struct plain_items *names =
		plain_items(field_of(transcript, entry, GROUP), PLAIN_LIST);

	if (names->len != 2)
		return NULL;
	uint64_t digest = plain_digest(names->items[0]);
	struct group *group = map_get(&transcript->groups_by_name, digest);
	if (group || transcript->groups.len == MOST_GROUPS)
		return group;
	group = arena_alloc(&transcript->arena, 1, sizeof(*group));
	*group = (struct group){.name = names->items[0], .description = names->items[1]};
	map_put(&transcript->groups_by_name, digest, group);
	vec_push(&transcript->groups, group);
	return group;
}

static const char *state_of(struct transcript *transcript, struct plain entry)
{
	if (span_is(plain_text(field_of(transcript, entry, STATE)), "completed"))
		return flight_states[FLIGHT_COMPLETED];
	return flight_states[plain_number(field_of(transcript, entry, RETIRED), 0)
	                             ? FLIGHT_RETIRED
	                             : FLIGHT_PENDING];
}

/* Millions are written, and printf would take a third of the time. */
static void add_call_number(struct buf *out, size_t number)
{
	char digits[24];
	char *at = digits + sizeof(digits);

	do
		*--at = (char)('0' + number % 10);
	while (number /= 10);
	*--at = ' ';
	buf_add_span(out, span_between(at, digits + sizeof(digits)));
}

static bool write_entry(struct transcript *transcript, struct plain entry)
{
	struct group *group = group_of(transcript, entry);
	int64_t sequence = plain_number(field_of(transcript, entry, SEQUENCE), -1);
	const char *state = state_of(transcript, entry);

	if (!group || sequence < 0 || sequence == INT64_MAX)
		return false;
	transcript->latest = group;
	if (plain_number(field_of(transcript, entry, IS_P2P), 0)) {
		if (state == flight_states[FLIGHT_PENDING]) {
			buf_addf(&group->lines, "\n    point to point, %s: %zu", state,
			         write_call(transcript, entry));
			group->state = NULL;
		}
		return true;
	}
	if (state != group->state || sequence != group->next || group->calls == CALLS_IN_A_LINE) {
		buf_addf(&group->lines, "\n    from %lld, %s:", (long long)sequence, state);
		group->state = state;
		group->calls = 0;
	}
	add_call_number(&group->lines, write_call(transcript, entry));
	group->next = sequence + 1;
	group->calls++;
	return true;
}

/* gloo files the ranks of every group under no name, so they are right only with one group. */
static struct span ranks_listed(const struct transcript *transcript, const struct group *group,
                                struct plain config)
{
	const struct plain_items *pairs = plain_items(config, PLAIN_DICT);
	uint64_t name = plain_digest(group->name);

	for (size_t i = 0; i < MIN(pairs->len, (size_t)2 * MOST_GROUPS); i += 2)
		if (plain_digest(pairs->items[i]) == name ||
		    (!plain_text(pairs->items[i]).len && transcript->groups.len == 1 &&
		     span_is(plain_text(group->description), FLIGHT_DEFAULT_GROUP)))
			return plain_text(plain_field(pairs->items[i + 1], "ranks"));
	return span_of("");
}

static void write_group(struct transcript *transcript, const struct group *group,
                        struct plain config)
{
	struct span listed = ranks_listed(transcript, group, config);
	struct buf *out = transcript->out;
	struct rangeset ranks = {0};

	if ((transcript->listed += listed.len) <= LONGEST_LIST_OF_RANKS)
		flight_read_ranks(listed, &ranks);
	buf_adds(out, "Group ");
	add_word(out, group->name);
	buf_adds(out, " (");
	add_word(out, group->description);
	buf_addc(out, ')');
	vec_each (range, &ranks) {
		buf_addf(out, "%s%d", range == ranks.items ? " of ranks " : ", ", range->first);
		if (range->last > range->first)
			buf_addf(out, "-%d", range->last);
	}
	buf_addf(out, "%s\n", buf_str(&group->lines));
	rangeset_release(&ranks);
}

static bool write_dump(struct transcript *transcript, struct plain dump, struct error *err)
{
	struct plain entries = plain_field(dump, "entries");
	struct plain config = plain_field(dump, "pg_config");
	size_t number = 0;

	if (!plain_items(entries, PLAIN_LIST)->len)
		buf_adds(transcript->out,
		         "It recorded nothing; TORCH_FR_BUFFER_SIZE turns it on.\n");
	vec_each (entry, plain_items(entries, PLAIN_LIST)) {
		number++;
		if (!write_entry(transcript, *entry))
			return error_set(err, "entry %zu lacks its process group or number",
			                 number);
		if (transcript->out->len + number * sizeof("\n    point to point, pending: 1") >
		    LARGEST_TEXT)
			return error_set(err, "it holds too much");
	}
	vec_each (group, &transcript->groups)
		if (*group != transcript->latest)
			write_group(transcript, *group, config);
	if (transcript->latest)
		write_group(transcript, transcript->latest, config);
	return true;
}

bool flight_dump_transcribe(struct span bytes, int rank, struct buf *out, struct error *err)
{
	struct transcript transcript = {.out = out};
	size_t largest = is_pickle(bytes) ? LARGEST_PICKLE : LARGEST_JSON;
	struct plain dump;

	if (bytes.len > largest)
		return error_set(err, "it is larger than %zu MiB", largest >> 20);
	buf_addf(out, FLIGHT_HEADER "%d\n", rank);
	bool ok = (is_pickle(bytes) ? pickle_read : plain_from_json)(bytes, &transcript.arena,
	                                                             &dump, err) &&
	          write_dump(&transcript, dump, err);
	vec_each (group, &transcript.groups)
		buf_release(&(*group)->lines);
	vec_release(&transcript.groups);
	map_release(&transcript.stacks);
	map_release(&transcript.calls);
	map_release(&transcript.groups_by_name);
	arena_release(&transcript.arena);
	return ok;
}

static int rank_in_name(struct kb *kb, const char *path)
{
	static struct fixed_regex ending = {.pattern = "(?<!\\d)(\\d{1,7})(?:\\.[a-z]+)*$"};
	int rank = number_in_log_path(kb, path, "rank");
	struct regex *match = fixed_match(&ending, span_of(text_basename(path)));

	return rank < 0 && match ? (int)span_number(regex_group(match, 1), -1) : rank;
}

static void read_whole(struct source *dump, struct buf *bytes)
{
	/* glibc keeps twice the largest block that was freed. With a smaller step it gives each
	 * dump's memory back to the kernel, and the page faults of the next take a fifth of the
	 * time. */
	enum { STEP = 4 << 20 };
	size_t got;

	do {
		got = source_read(dump, bytes->len, buf_reserve(bytes, STEP), STEP);
		buf_set_len(bytes, bytes->len + got);
	} while (got == STEP && bytes->len <= LARGEST_PICKLE);
}

struct source *flight_dump_open(struct kb *kb, struct source *dump, struct error *err)
{
	const char *name = source_name(dump);
	int rank = rank_in_name(kb, name);
	struct spool spool = {0};
	struct buf bytes = {0};
	struct buf text = {0};
	struct error why;

	read_whole(dump, &bytes);
	bool ok = rank >= 0 ? flight_dump_transcribe(buf_span(&bytes), rank, &text, &why) &&
	                              spool_append(&spool, buf_span(&text), &why)
	                    : error_set(&why, "its name must end in its rank, as in trace_3");
	buf_release(&bytes);
	buf_release(&text);
	if (ok)
		return source_from_spool(name, &spool, source_modified(dump));
	spool_release(&spool);
	error_set(err, "cannot read the flight recorder's dump '%s': %s", name, why.text);
	return NULL;
}
