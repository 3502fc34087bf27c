/* Decides what stands in for each name, and where it is safe to replace. */
#include <pwd.h>
#include <unistd.h>

#include "log/clean/prefix.h"
#include "report/redact/aliases.h"
#include "report/redact/private_names.h"
#include "report/redact/redact.h"

enum { MOST_ALIAS_BYTES = 16 << 20, PREFIX_BYTES = 160, REMEMBERED_PREFIXES = 1 << 14 };

struct redactor {
	struct aliases aliases;
	struct map stand_ins; /* by the hash of a name and its kind */
	unsigned counts[PRIVACY_KINDS];
	struct map vocabulary;
	struct prefixes *prefixes;
	uint64_t peeled[REMEMBERED_PREFIXES];
};

/* Accounts and hosts that images and clouds come with. They name nobody. */
static const char impersonal[] =
	"root ubuntu admin user ec2-user jovyan runner conda nobody Public Shared localhost "
	"localhost.localdomain 0.0.0.0 127.0.0.1 127.0.1.1 255.255.255.0 255.255.255.255";

/* Besides the words of the knowledge base's patterns. */
static const char everyday[] =
	"app base bin call code cuda data dataset datasets dev dist env envs epoch error eval file "
	"forward gpu home host grad info job last lib line local log logs loss main master max "
	"mean min "
	"mnt model models module most name new node none null nvidia opt output packages path "
	"python "
	"rank recent return run schema self server shared site src status step sum task test text "
	"time tmp torch train true false usr val value version will work worker workspace";

static bool is_listed(const char *list, struct span name)
{
	for (const char *at = list; *at; at += strspn(at, " ")) {
		struct span word = {at, strcspn(at, " ")};

		if (span_equal(word, name))
			return true;
		at += word.len;
	}
	return false;
}

static void add_words(struct map *vocabulary, const char *text)
{
	for (const char *at = text; at && *at;) {
		struct span word = {at, 0};

		while (is_letter(at[word.len]))
			word.len++;
		if (word.len)
			map_put(vocabulary, span_hash(word, 0), text);
		/* The letter of a pattern's \b or \d belongs to no word. */
		at += *at == '\\' && at[1] ? 2 : MAX(word.len, 1);
	}
}

static void gather_vocabulary(struct map *vocabulary, struct kb *kb)
{
	static const char *const tables[] = {"prefixes", "marks", "paths"};

	add_words(vocabulary, everyday);
	for (size_t i = 0; i < kb_entry_count(kb); i++) {
		const struct kb_entry *entry = kb_entry_at(kb, i);

		vec_each (pattern, &entry->patterns)
			add_words(vocabulary, pattern->source);
		vec_each (condition, &entry->when)
			add_words(vocabulary, condition->pattern.source);
	}
	for (size_t i = 0; i < ARRAY_SIZE(tables); i++) {
		struct kb_table table = kb_table(kb, tables[i]);

		vec_each (row, &table)
			add_words(vocabulary, row->pattern.source);
	}
}

/* Replacing such a name everywhere would change what the log says. */
static bool is_ordinary(const struct redactor *redactor, struct span name)
{
	size_t letters = 0;
	size_t digits = 0;

	for (size_t i = 0; i < name.len; i++) {
		digits += is_digit(name.at[i]);
		letters += word_byte(name.at[i]) && !is_digit(name.at[i]);
	}
	return !letters || (letters < 3 && !digits) ||
	       map_get(&redactor->vocabulary, span_hash(name, 0));
}

static const char *stand_in_for(struct redactor *redactor, enum privacy kind, struct span name)
{
	static const char *const stems[PRIVACY_KINDS] = {
		[PRIVATE_USER] = "user",   [PRIVATE_HOST] = "host",     [PRIVATE_DOMAIN] = "domain",
		[PRIVATE_EMAIL] = "email", [PRIVATE_SECRET] = "secret",
	};
	struct arena *arena = &redactor->aliases.arena;
	uint64_t key = span_hash(name, kind);
	const char *stand_in = map_get(&redactor->stand_ins, key);

	if (stand_in)
		return stand_in;
	unsigned number = ++redactor->counts[kind];
	/* Addresses stay addresses, from the ranges set aside for tests and documentation. */
	if (kind == PRIVATE_ADDRESS)
		stand_in = arena_printf(arena, "198.%u.%u.%u", 18 + (number >> 16),
		                        number >> 8 & 255, number & 255);
	else if (kind == PRIVATE_IPV6)
		stand_in = arena_printf(arena, "2001:db8::%x", number);
	else
		stand_in = arena_printf(arena, "%s%u", stems[kind], number);
	map_put(&redactor->stand_ins, key, stand_in);
	return stand_in;
}

static void replace_within(struct redactor *redactor, enum privacy kind, struct span name,
                           struct span context)
{
	if (!aliases_has(&redactor->aliases, context))
		aliases_add(&redactor->aliases, context, name, stand_in_for(redactor, kind, name));
}

/* A word that means something elsewhere goes only where it was given away, and from the folders
 * that are usually named after users. */
static void learn_in_context(struct redactor *redactor, enum privacy kind,
                             struct private_name private_name)
{
	static const char *const parents[] = {"home", "Users", "users", "scratch", "mnt", "data"};
	struct span name = private_name.name;
	struct buf path = {0};

	if (aliases_has(&redactor->aliases, private_name.context))
		return;
	if (private_name.context.len > name.len)
		replace_within(redactor, kind, name, private_name.context);
	for (size_t i = 0; private_name.kind == PRIVATE_USER && i < ARRAY_SIZE(parents); i++) {
		buf_clear(&path);
		buf_addf(&path, "%s/%.*s", parents[i], (int)name.len, name.at);
		replace_within(redactor, kind, span_skip(buf_span(&path), path.len - name.len),
		               buf_span(&path));
	}
	buf_release(&path);
}

/* "node01" and "node01.example.org" stay one host. */
static void learn_host(struct redactor *redactor, struct span name)
{
	const char *dot = span_find(name, ".");
	struct span first = dot ? span_between(name.at, dot) : name;
	struct span domain = span_skip(name, first.len + 1);
	bool ordinary = is_ordinary(redactor, first);

	if (is_digit(*name.at) && is_ordinary(redactor, name)) {
		if (domain.len >= strlen("0.0.1") && memchr(domain.at + 2, '.', domain.len - 2))
			replace_within(redactor, PRIVATE_ADDRESS, name, name);
		return;
	}
	if (!ordinary)
		replace_within(redactor, PRIVATE_HOST, first, first);
	if (!domain.len || aliases_has(&redactor->aliases, name))
		return;
	const char *stand_in = stand_in_for(redactor, PRIVATE_DOMAIN, domain);
	if (!ordinary)
		first = span_of(stand_in_for(redactor, PRIVATE_HOST, first));
	aliases_add(&redactor->aliases, name, name,
	            arena_printf(&redactor->aliases.arena, "%.*s.%s", (int)first.len, first.at,
	                         stand_in));
	if (span_has(domain, "."))
		replace_within(redactor, PRIVATE_DOMAIN, domain, domain);
}

static void learn(void *listener, struct private_name private_name)
{
	struct redactor *redactor = listener;
	struct span name = private_name.name;

	if (!name.len || redactor_overwhelmed(redactor) || aliases_has(&redactor->aliases, name) ||
	    (private_name.kind != PRIVATE_SECRET && is_listed(impersonal, name)))
		return;
	bool ordinary = is_ordinary(redactor, name);
	if (private_name.kind == PRIVATE_HOST || (private_name.kind == PRIVATE_SITE && ordinary))
		learn_host(redactor, name);
	else if (private_name.kind == PRIVATE_SITE)
		replace_within(redactor, PRIVATE_HOST, name, name);
	else if (private_name.kind == PRIVATE_FOLDER)
		learn_in_context(redactor, PRIVATE_USER, private_name);
	else if (ordinary &&
	         (private_name.kind == PRIVATE_USER || private_name.kind == PRIVATE_SECRET))
		learn_in_context(redactor, private_name.kind, private_name);
	else
		replace_within(redactor, private_name.kind, name, name);
}

static void learn_name(struct redactor *redactor, enum privacy kind, const char *name)
{
	learn(redactor, (struct private_name){kind, span_of(name), span_of(name)});
}

void redactor_learn_host(struct redactor *redactor, const char *host)
{
	learn_name(redactor, PRIVATE_HOST, host);
}

void redactor_spare(struct redactor *redactor, const char *text)
{
	if (is_digit(*text))
		aliases_add(&redactor->aliases, span_of(text), span_of(text), text);
}

/* Leaves out the numbers that stand alone, so that lines from one host look alike. */
static uint64_t prefix_outline(struct span line)
{
	uint64_t hash = 0;
	bool in_name = false;

	for (size_t i = 0; i < MIN(line.len, PREFIX_BYTES); i++) {
		char c = line.at[i];

		in_name = is_letter(c) || (in_name && (is_digit(c) || c == '-' || c == '.'));
		if (in_name)
			hash = hash * 1099511628211U + (unsigned char)c;
	}
	return hash;
}

static void learn_from_prefixes(struct redactor *redactor, struct span text)
{
	while (text.len) {
		const char *end = memchr(text.at, '\n', text.len);
		struct span line = end ? span_between(text.at, end) : text;
		uint64_t outline = prefix_outline(line);
		uint64_t *slot = &redactor->peeled[(outline ^ outline >> 29) % REMEMBERED_PREFIXES];

		if (*slot != outline) {
			struct writer writer = {0};

			*slot = outline;
			prefixes_peel(redactor->prefixes, line, &writer);
			redactor_learn_host(redactor, writer.host);
		}
		text = span_skip(text, line.len + 1);
	}
}

void redactor_learn(struct redactor *redactor, struct span text)
{
	private_names_find(text, learn, redactor);
	learn_from_prefixes(redactor, text);
}

void redactor_learn_surroundings(struct redactor *redactor)
{
	const struct passwd *user = getpwuid(getuid());
	char host[256] = "";

	learn_name(redactor, PRIVATE_USER, user ? user->pw_name : NULL);
	learn_name(redactor, PRIVATE_USER, getenv("USER"));
	gethostname(host, sizeof(host) - 1);
	redactor_learn_host(redactor, host);
}

bool redactor_overwhelmed(const struct redactor *redactor)
{
	return redactor->aliases.arena.bytes > MOST_ALIAS_BYTES;
}

void redactor_apply(struct redactor *redactor, struct span text, struct buf *out)
{
	aliases_apply(&redactor->aliases, text, out);
}

struct redactor *redactor_new(struct kb *kb)
{
	struct redactor *redactor = xcalloc(1, sizeof(*redactor));

	redactor->prefixes = prefixes_new(kb);
	gather_vocabulary(&redactor->vocabulary, kb);
	return redactor;
}

void redactor_free(struct redactor *redactor)
{
	if (!redactor)
		return;
	prefixes_free(redactor->prefixes);
	aliases_release(&redactor->aliases);
	map_release(&redactor->stand_ins);
	map_release(&redactor->vocabulary);
	free(redactor);
}
