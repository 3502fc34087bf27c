#include "run/record.h"

#include "machine/mentions.h"
#include "machine/recording.h"

struct recording *record_machine(const struct diagnosis *diagnosis, const char *const *further,
                                 struct error *err)
{
	struct mentions mentions = {0};
	struct paths options = {0};

	/* Backwards, because the paths named last are kept and the root comes first. */
	for (size_t i = diagnosis ? diagnosis->nodes.len : 0; i-- > 0;) {
		const struct node *node = diagnosis->nodes.items[i];

		vec_each (frame, &node->frames)
			mentions_scan(&mentions, span_of(frame->file));
		vec_each (line, &node->lines)
			mentions_scan(&mentions, span_of(line->text));
	}
	mentions_to_options(&mentions, &options);
	for (; further && *further; further++)
		vec_push(&options, xstrdup(*further));
	vec_push(&options, NULL);
	struct recording *recording = recording_start((const char **)options.items, err);
	paths_release(&options);
	mentions_release(&mentions);
	return recording;
}
