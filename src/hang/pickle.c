#include "hang/pickle.h"

#include "base/vec.h"

enum { MOST_BYTES = 128 << 20, MOST_SLOTS = 1 << 20, MOST_MARKS = 64 };

/* As Python's pickletools names them. */
enum opcode {
	MARK = '(',
	EMPTY_TUPLE = ')',
	STOP = '.',
	BINFLOAT = 'G',
	BININT = 'J',
	BININT1 = 'K',
	BININT2 = 'M',
	NONE = 'N',
	BINUNICODE = 'X',
	EMPTY_LIST = ']',
	APPEND = 'a',
	APPENDS = 'e',
	BINGET = 'h',
	LONG_BINGET = 'j',
	BINPUT = 'q',
	LONG_BINPUT = 'r',
	SETITEM = 's',
	TUPLE = 't',
	SETITEMS = 'u',
	EMPTY_DICT = '}',
	PROTO = 0x80,
	TUPLE1 = 0x85,
	TUPLE2 = 0x86,
	TUPLE3 = 0x87,
	NEWTRUE = 0x88,
	NEWFALSE = 0x89,
	LONG1 = 0x8a,
	SHORT_BINUNICODE = 0x8c,
	MEMOIZE = 0x94,
	FRAME = 0x95,
};

struct machine {
	struct span rest;
	struct arena *arena;
	VEC(struct plain) stack, memo;
	size_t marks[MOST_MARKS];
	size_t mark_count;
	const char *problem; /* once set, it stops the machine after the present opcode */
};

static const char MALFORMED[] = "is malformed", TOO_LARGE[] = "holds too much";

bool is_pickle(struct span head)
{
	return head.len > 2 && (unsigned char)head.at[0] == PROTO && head.at[1] >= 2 &&
	       head.at[1] <= 5;
}

static bool require(struct machine *machine, bool holds, const char *problem)
{
	if (!holds && !machine->problem)
		machine->problem = problem;
	return !machine->problem;
}

static inline struct span take(struct machine *machine, size_t count)
{
	struct span taken = span_head(machine->rest, count);

	require(machine, taken.len == count, "is cut off");
	machine->rest = span_skip(machine->rest, count);
	return taken;
}

static inline uint64_t take_unsigned(struct machine *machine, size_t count)
{
	struct span bytes = take(machine, count);
	uint64_t number = 0;

	while (bytes.len)
		number = number << 8 | (unsigned char)bytes.at[--bytes.len];
	return number;
}

static inline void push(struct machine *machine, struct plain value)
{
	if (require(machine, machine->stack.len < MOST_SLOTS, TOO_LARGE))
		vec_push(&machine->stack, value);
}

static void push_number(struct machine *machine, int64_t number)
{
	push(machine, (struct plain){PLAIN_NUMBER, .number = number});
}

static void push_signed(struct machine *machine, size_t count)
{
	uint64_t number = take_unsigned(machine, count);
	uint64_t sign = count && count <= sizeof(number) ? UINT64_C(1) << (8 * count - 1) : 0;

	if (count > sizeof(number))
		push(machine, (struct plain){0});
	else
		push_number(machine, (int64_t)((number ^ sign) - sign));
}

static void push_text(struct machine *machine, size_t length_bytes)
{
	struct span text = take(machine, take_unsigned(machine, length_bytes));

	push(machine, plain_new_text(machine->arena, text));
}

/* How many values lie above the latest mark, which it takes away. */
static size_t pop_mark(struct machine *machine)
{
	if (!require(machine, machine->mark_count, MALFORMED))
		return 0;
	size_t mark = machine->marks[--machine->mark_count];
	return require(machine, mark <= machine->stack.len, MALFORMED) ? machine->stack.len - mark
	                                                               : 0;
}

static void pop_into(struct machine *machine, struct plain container, size_t count)
{
	machine->stack.len -= count;
	if (count)
		plain_append(machine->arena, container, machine->stack.items + machine->stack.len,
		             count);
}

/* Moves the topmost values into the container below them. */
static void fill(struct machine *machine, enum plain_kind kind, size_t count)
{
	if (!require(machine, count < machine->stack.len, MALFORMED))
		return;
	struct plain container = machine->stack.items[machine->stack.len - count - 1];
	if (require(machine, container.kind == kind && (kind == PLAIN_LIST || count % 2 == 0),
	            MALFORMED))
		pop_into(machine, container, count);
}

static void push_container(struct machine *machine, enum plain_kind kind, size_t count)
{
	struct plain container = plain_new_container(machine->arena, kind);

	if (require(machine, count <= machine->stack.len, MALFORMED))
		pop_into(machine, container, count);
	push(machine, container);
}

/* Picklers number the memo from 0 without gaps, so it is an array. */
static void remember(struct machine *machine, uint64_t index)
{
	if (!require(machine, machine->stack.len && index <= machine->memo.len, MALFORMED) ||
	    !require(machine, index < MOST_SLOTS, TOO_LARGE))
		return;
	if (index == machine->memo.len)
		vec_push(&machine->memo, (struct plain){0});
	machine->memo.items[index] = vec_last(&machine->stack);
}

static void recall(struct machine *machine, uint64_t index)
{
	if (require(machine, machine->memo.len && index < machine->memo.len, MALFORMED))
		push(machine, machine->memo.items[index]);
}

/* Most opcodes recall a key or a frame. Runs of them are read here, with the machine's state
 * in registers; whatever is short of room or malformed is left to step(). */
static void recall_run(struct machine *machine)
{
	const unsigned char *at = (const unsigned char *)machine->rest.at;
	const unsigned char *end = at + machine->rest.len;
	const struct plain *memo = machine->memo.items;
	struct plain *stack = machine->stack.items;
	size_t known = machine->memo.len;
	size_t len = machine->stack.len;
	size_t room = MIN(machine->stack.cap, (size_t)MOST_SLOTS);

	while (end - at >= 5 && len < room && (*at == BINGET || *at == LONG_BINGET)) {
		uint32_t index = at[1];

		if (*at == LONG_BINGET)
			index |= (uint32_t)at[2] << 8 | (uint32_t)at[3] << 16 |
			         (uint32_t)at[4] << 24;
		if (index >= known)
			break;
		stack[len++] = memo[index];
		at += *at == BINGET ? 2 : 5;
	}
	machine->stack.len = len;
	machine->rest = span_between((const char *)at, (const char *)end);
}

static void step(struct machine *machine, enum opcode opcode)
{
	switch (opcode) {
	case PROTO:
	case FRAME:
		take(machine, opcode == PROTO ? 1 : 8);
		break;
	case MARK:
		if (require(machine, machine->mark_count < MOST_MARKS, "is nested too deeply"))
			machine->marks[machine->mark_count++] = machine->stack.len;
		break;
	case NONE:
	case BINFLOAT:
		take(machine, opcode == NONE ? 0 : 8);
		push(machine, (struct plain){0});
		break;
	case NEWTRUE:
	case NEWFALSE:
		push_number(machine, opcode == NEWTRUE);
		break;
	case BININT1:
	case BININT2:
		push_number(machine, (int64_t)take_unsigned(machine, opcode == BININT1 ? 1 : 2));
		break;
	case BININT:
	case LONG1:
		push_signed(machine, opcode == BININT ? 4 : take_unsigned(machine, 1));
		break;
	case SHORT_BINUNICODE:
	case BINUNICODE:
		push_text(machine, opcode == BINUNICODE ? 4 : 1);
		break;
	case EMPTY_LIST:
	case EMPTY_TUPLE:
	case EMPTY_DICT:
		push_container(machine, opcode == EMPTY_DICT ? PLAIN_DICT : PLAIN_LIST, 0);
		break;
	case TUPLE:
	case TUPLE1:
	case TUPLE2:
	case TUPLE3:
		push_container(machine, PLAIN_LIST,
		               opcode == TUPLE ? pop_mark(machine) : (size_t)opcode - TUPLE1 + 1);
		break;
	case APPEND:
	case APPENDS:
		fill(machine, PLAIN_LIST, opcode == APPEND ? 1 : pop_mark(machine));
		break;
	case SETITEM:
	case SETITEMS:
		fill(machine, PLAIN_DICT, opcode == SETITEM ? 2 : pop_mark(machine));
		break;
	case BINPUT:
	case LONG_BINPUT:
		remember(machine, take_unsigned(machine, opcode == BINPUT ? 1 : 4));
		break;
	case MEMOIZE:
		remember(machine, machine->memo.len);
		break;
	case BINGET:
	case LONG_BINGET:
		recall(machine, take_unsigned(machine, opcode == BINGET ? 1 : 4));
		recall_run(machine);
		break;
	default:
		require(machine, false, "holds more than plain data");
	}
}

bool pickle_read(struct span bytes, struct arena *arena, struct plain *out, struct error *err)
{
	struct machine machine = {.rest = bytes, .arena = arena};
	size_t offset = 0;

	while (require(&machine, arena->bytes <= MOST_BYTES, TOO_LARGE)) {
		offset = bytes.len - machine.rest.len;
		enum opcode opcode = (enum opcode)take_unsigned(&machine, 1);

		if (opcode == STOP)
			break;
		step(&machine, opcode);
	}
	if (require(&machine, machine.stack.len == 1, MALFORMED))
		*out = machine.stack.items[0];
	vec_release(&machine.stack);
	vec_release(&machine.memo);
	return !machine.problem ||
	       error_set(err, "the pickle %s, at byte %zu", machine.problem, offset);
}
