#include "guide/guide.h"

static struct answer *find(const struct answers *answers, const char *key)
{
	vec_each (answer, answers)
		if (strcmp(answer->key, key) == 0)
			return answer;
	return NULL;
}

void answers_set(struct answers *answers, const char *key, const char *value)
{
	/* Copied first, since the caller may pass the very strings that are replaced. */
	struct answer fresh = {value ? xstrdup(key) : NULL, value ? xstrdup(value) : NULL};
	struct answer *old = find(answers, key);

	if (old) {
		free(old->key);
		free(old->value);
		answers->len--;
		memmove(old, old + 1, (size_t)(answers->items + answers->len - old) * sizeof(*old));
	}
	if (fresh.key)
		vec_push(answers, fresh);
}

const char *answers_get(const struct answers *answers, const char *key)
{
	const struct answer *answer = answers ? find(answers, key) : NULL;

	return answer ? answer->value : NULL;
}

void answers_release(struct answers *answers)
{
	vec_each (answer, answers) {
		free(answer->key);
		free(answer->value);
	}
	vec_release(answers);
}
