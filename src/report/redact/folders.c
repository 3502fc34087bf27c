#include "report/redact/folders.h"

#include "base/buf.h"

/* How many private folders in a row may be named after a group, a user or a project. */
enum { NAMED_FROM_ROOT = 4, NAMED_FROM_HERE = 1 };

struct walk {
	const struct lexicon *lexicon;
	struct span path; /* with forward slashes */
	struct span parent;
	bool among_owners; /* below a folder such as /scratch, with nothing private between */
	bool within_private;
	int names_left;
};

static bool is_file_name(const struct walk *walk, struct span part)
{
	return span_end(part) == span_end(walk->path) &&
	       (span_is(walk->parent, "bin") || lexicon_match(walk->lexicon, "file", part) ||
	        (walk->within_private && lexicon_match(walk->lexicon, "likely-file", part)));
}

/* The length of a start such as "pymp-", by which some entry knows a folder. */
static size_t telling_prefix(const struct walk *walk, struct span part)
{
	const char *dash = span_find(part, "-");
	struct span prefix = span_between(part.at, dash ? dash + 1 : part.at);

	return prefix.len > 4 && lexicon_knows(walk->lexicon, prefix) == ESSENTIAL ? prefix.len : 0;
}

static struct span private_piece(const struct walk *walk, struct span part)
{
	const struct regex *common = lexicon_match(walk->lexicon, "folder", part);

	if (common)
		return regex_named(common, "private");
	if (is_file_name(walk, part) || lexicon_match(walk->lexicon, "account", part) ||
	    lexicon_marks_library(walk->lexicon, walk->path, part))
		return (struct span){0};
	return span_skip(part, telling_prefix(walk, part));
}

static enum privacy enter_private(struct walk *walk)
{
	bool owner = walk->among_owners;

	walk->within_private = true;
	walk->among_owners = false;
	if (walk->names_left-- <= 0)
		return PRIVATE_SUBFOLDER;
	return owner ? PRIVATE_OWNER : PRIVATE_FOLDER;
}

void folders_find(const struct lexicon *lexicon, struct span whole, struct span path,
                  struct private_names *found)
{
	struct buf slashed = {0};

	for (const char *c = whole.at; c < span_end(path); c++)
		buf_addc(&slashed, (char)(*c == '\\' ? '/' : *c));
	bool rooted = *path.at == '/' || *path.at == '\\';
	struct walk walk = {.lexicon = lexicon,
	                    .path = buf_span(&slashed),
	                    .names_left = rooted ? NAMED_FROM_ROOT : NAMED_FROM_HERE};
	const struct regex *tree = lexicon_match(lexicon, "tree", walk.path);
	const char *end = tree ? regex_group(tree, 0).at : span_end(walk.path);

	for (const char *at = walk.path.at + (path.at - whole.at); at < end;) {
		const char *slash = memchr(at, '/', (size_t)(span_end(walk.path) - at));
		struct span part = span_between(at, slash ? slash : span_end(walk.path));
		struct span piece = part.len ? private_piece(&walk, part) : part;

		if (piece.len) {
			piece.at = whole.at + (piece.at - walk.path.at);
			vec_push(found, (struct private_name){enter_private(&walk), piece});
		} else if (rooted && lexicon_match(lexicon, "owners", part)) {
			walk.among_owners = !walk.within_private;
			walk.names_left = NAMED_FROM_ROOT;
		}
		walk.parent = part;
		at = span_end(part) + 1;
	}
	buf_release(&slashed);
}
