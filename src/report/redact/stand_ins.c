#include "report/redact/stand_ins.h"

#include "report/redact/aliases.h"

/* Past this many, further folders and secrets share the number 0. */
enum { MOST_NAMES = 1 << 18 };

struct stand_in {
	enum privacy kind;
	unsigned number;
};

static struct stand_in *stand_in_for(struct stand_ins *stand_ins, struct private_name private_name)
{
	uint64_t hash = name_hash(private_name.name);
	struct stand_in *stand_in = map_get(&stand_ins->by_name, hash);
	bool plentiful = private_name.kind <= PRIVATE_OWNER || private_name.kind == PRIVATE_SECRET;

	if (!stand_in && !(plentiful && stand_ins->by_name.len >= MOST_NAMES)) {
		stand_in = arena_alloc(&stand_ins->arena, 1, sizeof(*stand_in));
		map_put(&stand_ins->by_name, hash, stand_in);
	}
	if (stand_in && !stand_in->number)
		stand_in->kind = MAX(stand_in->kind, private_name.kind);
	return stand_in;
}

void stand_ins_note(struct stand_ins *stand_ins, struct private_name private_name)
{
	stand_in_for(stand_ins, private_name);
}

static enum privacy shown_as(enum privacy kind)
{
	switch (kind) {
	case PRIVATE_RANDOM:
		return PRIVATE_SECRET;
	case PRIVATE_SUBFOLDER:
		return PRIVATE_FOLDER;
	case PRIVATE_OWNER:
		return PRIVATE_USER;
	default:
		return kind;
	}
}

void stand_ins_write(struct stand_ins *stand_ins, struct private_name private_name, struct buf *out)
{
	static const char *const stems[PRIVACY_KINDS] = {
		[PRIVATE_FOLDER] = "dir",    [PRIVATE_PROJECT] = "project",
		[PRIVATE_USER] = "user",     [PRIVATE_DOMAIN] = "domain",
		[PRIVATE_HOST] = "host",     [PRIVATE_EMAIL] = "email",
		[PRIVATE_SECRET] = "secret",
	};
	struct stand_in *stand_in = stand_in_for(stand_ins, private_name);
	enum privacy kind = shown_as(stand_in ? stand_in->kind : private_name.kind);

	if (stand_in && !stand_in->number)
		stand_in->number = ++stand_ins->counts[kind];
	unsigned number = stand_in ? stand_in->number : 0;
	/* Addresses stay addresses, from the ranges set aside for tests and documentation. */
	if (kind == PRIVATE_ADDRESS)
		buf_addf(out, "198.%u.%u.%u", 18 + (number >> 16), number >> 8 & 255, number & 255);
	else if (kind == PRIVATE_IPV6)
		buf_addf(out, "2001:db8::%x", number);
	else
		buf_addf(out, "%s%u", stems[kind], number);
}

void stand_ins_release(struct stand_ins *stand_ins)
{
	map_release(&stand_ins->by_name);
	arena_release(&stand_ins->arena);
}
