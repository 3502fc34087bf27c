/* The evidence and the weights behind a verdict. */
#include "report/phrases.h"
#include "report/sheet.h"

static void put_quote(struct sheet *sheet, const struct incident *incident, struct quote quote)
{
	sheet_item(sheet, "  - ", "%s (%s)", quote.text,
	           phrase_place(&sheet->phrases, incident, quote.at, LOG_BY_PATH));
}

void sheet_why(struct sheet *sheet, const struct incident *incident)
{
	const struct diagnosis *diagnosis = incident->diagnosis;
	const char *question = "";

	if (diagnosis->verdict.evidence.len)
		sheet_heading(sheet, "Evidence");
	vec_each (quote, &diagnosis->verdict.evidence)
		put_quote(sheet, incident, *quote);
	vec_each (weighed, &diagnosis->questions) {
		if (strcmp(question, weighed->question) != 0)
			sheet_heading(sheet, weighed->question);
		question = weighed->question;
		put_quote(sheet, incident, weighed->subject);
		for (size_t i = 0; i < weighed->reason_count; i++)
			sheet_verbatim(sheet, 4,
			               phrase_weight(&sheet->phrases, weighed->reasons[i]));
		if (weighed->reason_count > 1)
			sheet_verbatim(sheet, 4,
			               phrase_weight(&sheet->phrases,
			                             (struct weight){weighed->sum, "in all"}));
	}
	sheet_end(sheet);
}
