/* Texts that live as long as a diagnosis: its remarks and findings, and their parts. */
#include "base/text.h"
#include "diagnose/analysis.h"

const char *diagnosis_printable(struct diagnosis *diagnosis, struct span text)
{
	struct buf safe = {0};

	text_add_printable(&safe, text);
	const char *copy = arena_span(&diagnosis->arena, buf_span(&safe));
	buf_release(&safe);
	return copy;
}

const char *ranks_phrase(struct diagnosis *diagnosis, const struct rangeset *ranks)
{
	struct buf text = {0};

	buf_adds(&text, rangeset_count(ranks) == 1 ? "rank " : "ranks ");
	rangeset_format(ranks, &text);
	const char *copy = arena_span(&diagnosis->arena, buf_span(&text));
	buf_release(&text);
	return copy;
}

void remark(struct diagnosis *diagnosis, const char *text)
{
	vec_push(&diagnosis->verdict.remarks, text);
}

struct finding *add_finding(struct diagnosis *diagnosis, const char *id, const char *text)
{
	vec_push(&diagnosis->findings,
	         (struct finding){
			 .id = id, .severity = FINDING_CAUTION, .text = text, .snapshot = -1});
	return &vec_last(&diagnosis->findings);
}
