#include "machine/mentions.h"

#include "base/vec.h"

enum { MOST_PATHS = 64, LONGEST_PATH = 1024, CHUNK = 1 << 18 };

void paths_add(struct paths *paths, struct span path)
{
	vec_each (known, paths)
		if (span_is(path, *known))
			return;
	vec_push(paths, xstrndup(path.at, path.len));
}

void paths_release(struct paths *paths)
{
	vec_each (path, paths)
		free(*path);
	vec_release(paths);
}

static bool in_path(char c)
{
	return is_word(c) || (c & 0x80) || (c && strchr("/.-+@~", c));
}

/* Adds the absolute path that ends at end, if there is one. */
static void add_ending_at(struct paths *paths, struct span text, const char *end)
{
	const char *start = end;

	while (start > text.at && in_path(start[-1]) && end - start <= LONGEST_PATH)
		start--;
	if (*start != '/' || end - start > LONGEST_PATH)
		return;
	paths_add(paths, span_between(start, end));
	if (paths->len > MOST_PATHS) {
		free(paths->items[0]);
		memmove(paths->items, paths->items + 1, --paths->len * sizeof(*paths->items));
	}
}

void mentions_scan(struct mentions *mentions, struct span text)
{
	const char *limit = span_end(text);
	const char *at;

	for (at = text.at; (at = span_find(span_between(at, limit), ".so"));) {
		at += strlen(".so");
		while (limit - at >= 2 && (is_digit(at[0]) || (at[0] == '.' && is_digit(at[1]))))
			at++;
		at += at < limit && is_digit(*at);
		if (at == limit || (!is_word(*at) && *at != '/'))
			add_ending_at(&mentions->libraries, text, at);
	}
	for (at = text.at; (at = span_find(span_between(at, limit), "-packages/"));) {
		at += strlen("-packages");
		if (span_ends(span_between(text.at, at), "/site-packages") ||
		    span_ends(span_between(text.at, at), "/dist-packages"))
			add_ending_at(&mentions->sites, text, at);
	}
}

void mentions_scan_stream(struct mentions *mentions, size_t (*read)(void *, char *, size_t),
                          void *context)
{
	char *chunk = xmalloc(CHUNK);
	size_t kept = 0;

	for (size_t got; (got = read(context, chunk + kept, CHUNK - kept));) {
		size_t len = kept + got;

		/* The last word may go on in the next chunk. */
		for (kept = 0; kept < len && kept < LONGEST_PATH && in_path(chunk[len - kept - 1]);)
			kept++;
		mentions_scan(mentions, (struct span){chunk, len - kept});
		memmove(chunk, chunk + len - kept, kept);
	}
	mentions_scan(mentions, (struct span){chunk, kept});
	free(chunk);
}

void mentions_to_options(const struct mentions *mentions, struct paths *options)
{
	vec_each (library, &mentions->libraries)
		vec_push(options, xasprintf("--mention=%s", *library));
	vec_each (site, &mentions->sites)
		vec_push(options, xasprintf("--mention=%s/", *site));
}

void mentions_release(struct mentions *mentions)
{
	paths_release(&mentions->libraries);
	paths_release(&mentions->sites);
}
