#include "kb/compile/pack.h"

/* Seven bits a byte, lowest first. Returns the number, so that it can fill a field of any type. */
static size_t pack_number(struct packer *packer, size_t number)
{
	if (packer->out) {
		size_t rest = number;

		for (; rest >= 0x80; rest >>= 7)
			buf_addc(packer->out, (char)(rest | 0x80));
		buf_addc(packer->out, (char)rest);
		return number;
	}
	number = 0;
	for (unsigned shift = 0;; shift += 7) {
		unsigned char byte = (unsigned char)*packer->in++;

		number |= (size_t)(byte & 0x7f) << shift;
		if (byte < 0x80)
			return number;
	}
}

static void pack_text(struct packer *packer, const char **text)
{
	size_t size = pack_number(packer, *text ? strlen(*text) + 1 : 0);

	if (size && packer->out) {
		buf_add(packer->out, *text, size);
	} else if (size) {
		*text = packer->in;
		packer->in += size;
	}
}

static void *pack_length(struct packer *packer, void *items, size_t *len, size_t size)
{
	*len = pack_number(packer, *len);
	return packer->out || !*len ? items : arena_alloc(&packer->memory->arena, *len, size);
}

#define pack_list(packer, list, pack_item)                                                         \
	do {                                                                                       \
		(list)->items =                                                                    \
			pack_length(packer, (list)->items, &(list)->len, sizeof(*(list)->items));  \
		vec_each (element, list)                                                           \
			pack_item(packer, element);                                                \
	} while (0)

static void pack_strings(struct packer *packer, struct kb_strings *strings)
{
	pack_list(packer, strings, pack_text);
}

void pack_pattern(struct packer *packer, struct kb_pattern *pattern)
{
	pack_text(packer, &pattern->source);
	pack_strings(packer, &pattern->literals);
	if (!packer->out && pattern->source)
		vec_push(&packer->memory->owned, (struct owned_pattern){.pattern = pattern});
}

static void pack_condition(struct packer *packer, struct kb_condition *condition)
{
	condition->subject = (enum kb_subject)pack_number(packer, condition->subject);
	condition->negated = pack_number(packer, condition->negated);
	pack_pattern(packer, &condition->pattern);
}

static void pack_conditions(struct packer *packer, struct kb_conditions *conditions)
{
	pack_list(packer, conditions, pack_condition);
}

void pack_entry(struct packer *packer, struct kb_entry *entry)
{
	pack_text(packer, &entry->id);
	pack_text(packer, &entry->category);
	pack_text(packer, &entry->title);
	pack_text(packer, &entry->headline);
	pack_text(packer, &entry->owner);
	pack_text(packer, &entry->retry);
	entry->traits = (unsigned)pack_number(packer, entry->traits);
	entry->specificity = (int)pack_number(packer, (size_t)entry->specificity);
	entry->confidence = (enum confidence)pack_number(packer, entry->confidence);
	pack_list(packer, &entry->patterns, pack_pattern);
	pack_conditions(packer, &entry->when);
	pack_strings(packer, &entry->explains);
}

static void pack_guard(struct packer *packer, struct kb_guard *guard)
{
	pack_conditions(packer, &guard->when);
	pack_list(packer, &guard->unless, pack_conditions);
}

static void pack_remedy(struct packer *packer, struct kb_remedy *remedy)
{
	pack_text(packer, &remedy->fix);
	pack_text(packer, &remedy->command);
	pack_guard(packer, &remedy->guard);
}

static void pack_evidence(struct packer *packer, struct kb_evidence *evidence)
{
	pack_conditions(packer, &evidence->when);
	evidence->weight = (enum kb_weight)pack_number(packer, evidence->weight);
	pack_text(packer, &evidence->because);
}

static void pack_cause(struct packer *packer, struct kb_cause *cause)
{
	pack_text(packer, &cause->id);
	pack_text(packer, &cause->text);
	pack_text(packer, &cause->fix);
	pack_text(packer, &cause->command);
	pack_text(packer, &cause->owner);
	pack_text(packer, &cause->retry);
	pack_guard(packer, &cause->guard);
	pack_list(packer, &cause->evidence, pack_evidence);
	pack_list(packer, &cause->variants, pack_remedy);
}

static void pack_input(struct packer *packer, struct kb_input *input)
{
	pack_text(packer, &input->name);
	pack_text(packer, &input->label);
	pack_text(packer, &input->initial);
}

static void pack_result(struct packer *packer, struct kb_result *result)
{
	pack_text(packer, &result->label);
	pack_text(packer, &result->value);
}

static void pack_step(struct packer *packer, struct kb_step *step)
{
	pack_text(packer, &step->title);
	pack_text(packer, &step->text);
	pack_text(packer, &step->command);
	pack_text(packer, &step->ask);
	pack_text(packer, &step->answer);
	pack_strings(packer, &step->yes);
	pack_strings(packer, &step->no);
	pack_guard(packer, &step->guard);
	pack_conditions(packer, &step->first_when);
	pack_conditions(packer, &step->yes_when);
	pack_conditions(packer, &step->no_when);
	pack_list(packer, &step->inputs, pack_input);
	pack_list(packer, &step->results, pack_result);
}

void pack_page(struct packer *packer, struct kb_page *page)
{
	pack_text(packer, &page->what);
	pack_text(packer, &page->why);
	pack_list(packer, &page->causes, pack_cause);
	pack_list(packer, &page->steps, pack_step);
	pack_list(packer, &page->fixes, pack_remedy);
	pack_strings(packer, &page->lookalikes);
	pack_strings(packer, &page->aliases);
	pack_strings(packer, &page->sources);
	pack_strings(packer, &page->samples);
	pack_strings(packer, &page->near_misses);
}

static void pack_row(struct packer *packer, struct kb_row *row)
{
	pack_strings(packer, &row->keys);
	pack_strings(packer, &row->values);
	pack_pattern(packer, &row->pattern);
}

void pack_table(struct packer *packer, struct kb_table *table)
{
	pack_list(packer, table, pack_row);
}
