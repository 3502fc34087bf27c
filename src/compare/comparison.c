#include "compare/comparison.h"

#include <strings.h>

#include "compare/profile.h"

enum { MOST_WARNINGS = 20, TELLING_START = 60, SHARED_BY_A_LIST = 3 };

static const char NOT_SET[] = "not set";

/* "1e-4" is "0.0001", but as a version "2.10" is not "2.1". */
static bool are_alike(const struct trait *a, const struct trait *b)
{
	char *a_end;
	char *b_end;

	if (strcasecmp(a->value, b->value) == 0)
		return true;
	return strcmp(a->section, SECTION_SETTINGS) == 0 &&
	       strtod(a->value, &a_end) == strtod(b->value, &b_end) && !*a_end && !*b_end;
}

static void add_once(struct differences *changes, const struct trait *trait, const char *good,
                     const char *bad)
{
	uint64_t key = trait_key(trait->section, span_of(trait->name));

	vec_each (known, changes)
		if (trait_key(known->section, span_of(known->name)) == key)
			return;
	differences_add(changes, trait->section, trait->name, good, bad);
}

static void add_changed(struct comparison *comparison, const struct profile *good,
                        const struct profile *bad)
{
	vec_each (item, &bad->traits) {
		const struct trait *now = *item;
		const struct trait *then = profile_find(good, now->section, now->name);

		if (!then || !trait_is_steady(then) || !trait_is_steady(now))
			continue;
		if (are_alike(then, now))
			comparison->alike++;
		else if (!then->from_snapshot || !now->from_snapshot)
			add_once(&comparison->changes, now, then->value, now->value);
	}
}

/* A log that does not mention a setting does not show that it was unset, unless it has most of the
 * list in which the other log gives it. */
static void add_unmatched(struct differences *changes, const struct profile *own,
                          const struct profile *other, bool own_is_bad)
{
	struct trait *const *traits = own->traits.items;

	for (size_t first = 0, end; first < own->traits.len; first = end) {
		size_t shared = 0;

		for (end = first; end < own->traits.len && traits[end]->list == traits[first]->list;
		     end++)
			shared += profile_find(other, traits[end]->section, traits[end]->name) !=
			          NULL;
		if (!traits[first]->list ||
		    shared < MIN(end - first - 1, (size_t)SHARED_BY_A_LIST) ||
		    2 * shared < end - first)
			continue;
		for (size_t i = first; i < end; i++)
			if (strcmp(traits[i]->section, SECTION_SETTINGS) == 0 &&
			    trait_is_steady(traits[i]) &&
			    !profile_find(other, traits[i]->section, traits[i]->name))
				add_once(changes, traits[i],
				         own_is_bad ? NOT_SET : traits[i]->value,
				         own_is_bad ? traits[i]->value : NOT_SET);
	}
}

static bool has_node_like(const struct diagnosis *diagnosis, const struct node *node)
{
	vec_each (other, &diagnosis->nodes)
		if (node->entry ? (*other)->entry == node->entry
		                : strcmp((*other)->message, node->message) == 0)
			return true;
	return false;
}

static const struct node *node_at(const struct diagnosis *diagnosis, struct place at)
{
	vec_each (node, &diagnosis->nodes)
		if ((*node)->at.line && (*node)->at.file == at.file &&
		    (*node)->at.offset == at.offset)
			return *node;
	return NULL;
}

static void add_warning(struct differences *changes, const char *text, const struct node *node,
                        const struct diagnosis *bad)
{
	const struct kb_entry *entry = node ? node->entry : NULL;

	vec_each (known, changes)
		if (strcmp(known->section, SECTION_WARNINGS) == 0 &&
		    strncmp(known->now, text, TELLING_START) == 0)
			return;
	differences_add(changes, SECTION_WARNINGS, entry ? entry->id : "warning", "not printed",
	                text);
	if (entry && (entry->traits & KB_COSTLY ||
	              (bad->verdict.entry && kb_explains(entry, bad->verdict.entry))))
		vec_last(changes).weight = WEIGHT_BEARS;
	else if (entry && entry->traits & KB_HARMLESS)
		vec_last(changes).weight = -WEIGHT_BEARS;
}

/* The diagnosis knows some from anywhere in the log, and the outline has the others. */
static void add_warnings(struct differences *changes, const struct profile *good,
                         const struct profile *bad)
{
	const struct diagnosis *before = good->incident->diagnosis;
	const struct diagnosis *diagnosis = bad->incident->diagnosis;
	size_t most = changes->len + MOST_WARNINGS;

	vec_each (item, &diagnosis->nodes) {
		const struct node *node = *item;

		if (node->role >= ROLE_HANDLED && node->entry && node->at.line &&
		    node->entry != diagnosis->verdict.entry && !has_node_like(before, node) &&
		    changes->len < most)
			add_warning(changes, node->message, node, diagnosis);
	}
	vec_each (item, &bad->outline) {
		const struct utterance *line = *item;
		const struct node *node = node_at(diagnosis, line->at);

		if ((line->is_warning || node) && !(node && node->entry) && changes->len < most &&
		    !map_get(&good->outline_by_wording, line->wording))
			add_warning(changes, line->text, NULL, diagnosis);
	}
}

static void tell_verdict(const struct differences *changes, struct incident *bad)
{
	struct telling_change telling = {0};

	vec_each (change, changes)
		if (change->rule && !telling.rule)
			telling = (struct telling_change){change->rule, change->name, change->then,
			                                  change->now};
	if (telling.rule || bad->change.rule) {
		incident_set_change(bad, telling);
		incident_diagnose(bad);
	}
}

void comparison_make(struct comparison *comparison, const struct incident *good,
                     struct incident *bad)
{
	struct differences *changes = &comparison->changes;
	struct profile then = {0};
	struct profile now = {0};

	profile_read(&then, good);
	profile_read(&now, bad);
	if (then.snapshot && now.snapshot)
		differences_find(changes, then.snapshot, now.snapshot);
	add_changed(comparison, &then, &now);
	add_unmatched(changes, &now, &then, true);
	add_unmatched(changes, &then, &now, false);
	add_warnings(changes, &then, &now);
	rank_changes(changes, bad->diagnosis);
	find_parting(comparison, &then, &now);
	pair_curves(comparison, &then, &now);
	profile_release(&then);
	profile_release(&now);
	tell_verdict(changes, bad);
}

void comparison_release(struct comparison *comparison)
{
	vec_each (curve, &comparison->curves) {
		vec_release(&curve->good.values);
		vec_release(&curve->bad.values);
	}
	vec_release(&comparison->curves);
	differences_release(&comparison->changes);
	*comparison = (struct comparison){0};
}
