#include "archive/digest.h"
#include "archive/record.h"
#include "report/redact/redact.h"

typedef VEC(const char **) text_fields;

static text_fields texts_of(struct record *record)
{
	text_fields fields = {0};

	vec_push(&fields, &record->heading.summary);
	vec_push(&fields, &record->heading.fix);
	vec_each (note, &record->notes)
		vec_push(&fields, &note->text);
	return fields;
}

static const char *redacted(struct redactor *redactor, struct arena *arena, const char *text)
{
	struct buf out = {0};

	if (!text)
		return NULL;
	redactor_apply_to_note(redactor, span_of(text), &out);
	text = arena_strdup(arena, buf_str(&out));
	buf_release(&out);
	return text;
}

static void redact_texts(struct redactor *redactor, struct record *record,
                         const text_fields *fields)
{
	vec_each (field, fields)
		**field = redacted(redactor, &record->arena, **field);
	vec_each (answer, &record->answers) {
		char *value = xstrdup(redacted(redactor, &record->arena, answer->value));

		free(answer->value);
		answer->value = value;
	}
	/* Wrapping may have cut a name or a token in two, where nothing would recognise it. */
	record->then.report = NULL;
	record->bookmark = NULL;
}

bool record_redact(struct record *record, struct error *err)
{
	if (!record_read(record, err))
		return false;
	struct redactor *redactor = redactor_new(record->incident->kb);
	text_fields fields = texts_of(record);
	struct digest digest = {0};

	vec_each (field, &fields)
		redactor_learn(redactor, span_of(**field));
	vec_each (answer, &record->answers)
		redactor_learn(redactor, span_of(answer->value));
	struct incident *copy = redactor_copy(redactor, record->incident, err);
	bool ok = copy && digest_incident(&digest, copy, err);
	if (ok) {
		incident_free(record->incident);
		record->incident = copy;
		record->heading.id = digest_id(&digest);
		record_identify(record);
		redact_texts(redactor, record, &fields);
	} else {
		incident_free(copy);
	}
	digest_release(&digest);
	vec_release(&fields);
	redactor_free(redactor);
	return ok;
}
