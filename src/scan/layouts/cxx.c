#include "scan/layouts/cxx.h"

struct name {
	char *room;
	size_t len;
};

static void append(struct name *name, struct span text)
{
	text = span_head(text, CXX_NAME_SIZE - name->len);
	memcpy(name->room + name->len, text.at, text.len);
	name->len += text.len;
}

/* The Itanium ABI writes each part of a qualified name after its length. */
static void demangle(struct span symbol, struct name *name)
{
	span_eat(&symbol, "Z"); /* something local to the function that follows */
	bool nested = span_eat(&symbol, "N");
	int64_t len;

	if (!span_eat(&symbol, "K"))
		span_eat(&symbol, "L");
	if (span_eat(&symbol, "St"))
		append(name, span_of("std"));
	while (span_eat_number(&symbol, &len) && len > 0 && (size_t)len <= symbol.len) {
		struct span part = span_head(symbol, (size_t)len);

		symbol = span_skip(symbol, (size_t)len);
		if (span_has(part, "_GLOBAL__N"))
			continue;
		if (name->len)
			append(name, span_of("::"));
		append(name, part);
		if (!nested)
			break;
	}
}

/* Its signs would be taken for brackets, and the space in "operator new" for a return type's. */
static bool take_operator(struct span *symbol, struct name *name)
{
	struct span rest = *symbol;

	if (!span_eat(&rest, "operator") || !rest.len || is_word(rest.at[0]))
		return false;
	if (!span_eat(&rest, "()") && !span_eat(&rest, " new") && !span_eat(&rest, " delete"))
		while (rest.len && rest.at[0] && strchr("<>=!+-*/%&|[]", rest.at[0]))
			rest = span_skip(rest, 1);
	append(name, span_between(symbol->at, rest.at));
	*symbol = rest;
	return true;
}

static void strip(struct span symbol, struct name *name)
{
	int depth = 0;

	while (symbol.len && !span_starts(symbol, " + ") && !span_starts(symbol, "+0x")) {
		char c = symbol.at[0];

		if (!depth && (span_eat(&symbol, "(anonymous namespace)::") ||
		               span_eat(&symbol, "[abi:cxx11]")))
			continue;
		if (!depth && take_operator(&symbol, name))
			continue;
		if (!depth && (span_eat(&symbol, "{lambda") || span_eat(&symbol, "'lambda"))) {
			append(name, span_of("lambda"));
			break;
		}
		if (!depth && (c == '(' || span_starts(symbol, " (") || span_starts(symbol, " [")))
			break;
		if (c == '<')
			depth++;
		else if (c == '>' && depth)
			depth--;
		else if (!depth && c == ' ' && symbol.len > 1)
			name->len = 0; /* that was the return type */
		else if (!depth)
			append(name, span_head(symbol, 1));
		symbol = span_skip(symbol, 1);
	}
}

struct span cxx_shorten(struct span symbol, char room[static CXX_NAME_SIZE])
{
	struct name name = {room, 0};

	room[0] = '\0';
	symbol = span_trim(symbol);
	struct span mangled = symbol;
	/* Markdown eats the leading underscore. */
	if (span_eat(&mangled, "_Z") || (span_starts(mangled, "ZN") && span_eat(&mangled, "Z")))
		demangle(mangled, &name);
	if (!name.len && !span_starts(symbol, "??") && !span_starts(symbol, "(unknown") &&
	    !span_starts(symbol, "<unknown"))
		strip(symbol, &name);
	struct span shortened = {room, name.len};
	span_eat(&shortened, "::"); /* what is left of Rust's <Type as Trait>::method */
	return shortened;
}
