#include "machine/snapshot.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/text.h"
#include "base/vec.h"
#include "log/input/encoding.h"
#include "machine/fields.h"
#include "machine/listings.h"
#include "timeline/hosts.h"

/* Gives valid UTF-8 without a BOM. PowerShell's > writes UTF-16, and editors add BOMs. */
static bool decode(struct span raw, struct buf *out)
{
	enum encoding encoding = encoding_of(raw);
	struct buf converted = {0};

	if (encoding != ENCODING_BYTES) {
		if (utf16_to_utf8(encoding, raw, &converted) < 0)
			return false;
		raw = buf_span(&converted);
	}
	span_eat(&raw, "\xef\xbb\xbf");
	while (raw.len)
		text_add_character(out, text_next_character(&raw));
	buf_release(&converted);
	return true;
}

static struct span skip_blank_lines(struct span text)
{
	while (text.len && text.at[0] && strchr(" \t\r\n", text.at[0]))
		text = span_skip(text, 1);
	return text;
}

static bool check_schema(const char *name, json_t *root, struct error *err)
{
	json_t *schema = json_object_get(root, "schema");

	if (!json_is_number(schema) || json_number_value(schema) < 1)
		return error_set(err, "'%s' is not a snapshot: it has no \"schema\" number", name);
	if (json_number_value(schema) > SNAPSHOT_SCHEMA)
		return error_set(
			err, "snapshot '%s' has schema %g, and this inquest reads only up to %d",
			name, json_number_value(schema), SNAPSHOT_SCHEMA);
	if (json_object_get(root, "verdict"))
		return error_set(err, "'%s' is a report, not a snapshot", name);
	return true;
}

static json_t *parse_json(const char *name, struct span raw, struct error *err)
{
	struct buf text = {0};
	json_error_t problem;
	json_t *root = NULL;

	if (!decode(raw, &text)) {
		error_errno(err, "iconv cannot convert the UTF-16 of snapshot '%s'", name);
		return NULL;
	}
	struct span body = skip_blank_lines(buf_span(&text));
	if (!body.len)
		error_set(err, "snapshot '%s' is empty", name);
	else if (!span_starts(body, "{"))
		error_set(err,
		          "'%s' is not a snapshot, nor the output of nvidia-smi, collect_env or "
		          "pip list",
		          name);
	else if (!(root = json_loadb(text.data, text.len, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL,
	                             &problem)))
		error_set(err, "snapshot '%s' is %s at line %d: %s", name,
		          json_error_code(&problem) == json_error_premature_end_of_input
		                  ? "cut off"
		                  : "not valid JSON",
		          problem.line, problem.text);
	buf_release(&text);
	return root;
}

static bool decode_listing(struct span raw, struct buf *out)
{
	return !snapshot_sniff(raw) && decode(raw, out) && listing_sniff(buf_span(out));
}

struct snapshot *snapshot_parse(const char *name, struct span json, struct error *err)
{
	struct snapshot *snapshot = NULL;

	if (json.len > SNAPSHOT_MAX_BYTES) {
		error_set(err, "'%s' is too large for a snapshot: over %d MiB", name,
		          SNAPSHOT_MAX_BYTES >> 20);
		return NULL;
	}
	struct buf listing = {0};
	bool listed = decode_listing(json, &listing);
	json_t *root = listed ? NULL : parse_json(name, json, err);
	if (listed || (root && check_schema(name, root, err))) {
		snapshot = xcalloc(1, sizeof(*snapshot));
		snapshot->listing =
			listed ? arena_span(&snapshot->arena, buf_span(&listing)) : NULL;
		snapshot->name = arena_strdup(&snapshot->arena, name);
		snapshot->text = (struct span){arena_span(&snapshot->arena, json), json.len};
		snapshot_read_fields(snapshot, root);
	}
	json_decref(root);
	buf_release(&listing);
	return snapshot;
}

static bool read_bounded(int fd, struct buf *out)
{
	enum { CHUNK = 1 << 16 };

	while (out->len <= SNAPSHOT_MAX_BYTES) {
		ssize_t got = read(fd, buf_reserve(out, CHUNK), CHUNK);

		if (got == 0 || (got < 0 && errno != EINTR))
			return got == 0;
		buf_set_len(out, out->len + (size_t)MAX(got, 0));
	}
	return true;
}

struct snapshot *snapshot_load(const char *path, struct error *err)
{
	int fd = open(path, O_RDONLY | O_CLOEXEC);
	struct snapshot *snapshot = NULL;
	struct buf raw = {0};

	if (fd < 0 || !read_bounded(fd, &raw))
		error_errno(err, "cannot read snapshot '%s'", path);
	else
		snapshot = snapshot_parse(path, buf_span(&raw), err);
	if (fd >= 0)
		close(fd);
	buf_release(&raw);
	return snapshot;
}

void snapshot_free(struct snapshot *snapshot)
{
	if (!snapshot)
		return;
	arena_release(&snapshot->arena);
	free(snapshot);
}

/* In any of the encodings, so that a log need not be decoded to be told from a snapshot. */
static bool opens_with_a_brace(struct span raw)
{
	while (raw.len && (!raw.at[0] || strchr(" \t\r\n\xef\xbb\xbf\xff\xfe", raw.at[0])))
		raw = span_skip(raw, 1);
	return span_starts(raw, "{");
}

bool snapshot_sniff(struct span head)
{
	static const char *const keys[] = {"\"recorded_at\"", "\"cuda\"",      "\"devices\"",
	                                   "\"xids\"",        "\"libraries\"", "\"packages\"",
	                                   "\"unavailable\""};
	struct buf text = {0};
	bool found = false;

	if (!opens_with_a_brace(head))
		return false;
	decode(span_head(head, 1 << 16), &text);
	struct span body = skip_blank_lines(buf_span(&text));
	/* A report has a schema too, and a JSON log opens a new object on every line. */
	if (span_starts(body, "{") && span_has(body, "\"schema\"") &&
	    !span_has(body, "\"verdict\"") && !span_has(body, "}\n{"))
		for (size_t i = 0; i < ARRAY_SIZE(keys) && !found; i++)
			found = span_has(body, keys[i]);
	buf_release(&text);
	return found;
}

const char *snapshot_lookup(const struct snapshot_pairs *pairs, const char *name)
{
	vec_each (pair, pairs)
		if (strcmp(pair->name, name) == 0)
			return pair->value;
	return NULL;
}

bool snapshot_is_from(const struct snapshot *snapshot, const char *host)
{
	return same_host(snapshot->host, host) ||
	       same_host(snapshot_lookup(&snapshot->environment, "SLURMD_NODENAME"), host);
}

const char *snapshot_gap(const struct snapshot *snapshot, const char *what)
{
	vec_each (gap, &snapshot->unavailable)
		if (strcmp(gap->what, what) == 0)
			return gap->why;
	return NULL;
}
