#include "archive/examples.h"

#include "base/embed.h"
#include "machine/snapshot.h"

#define EMBED(name, file) EMBED_TEXT(name, "src/archive/examples/" file)

EMBED(reef_log, "reef.log");
EMBED(reef_snapshot, "reef.json");
EMBED(tickets_log, "tickets.log");
EMBED(birds_log, "birds.log");
EMBED(birds_snapshot, "birds.json");
EMBED(orchard_log, "orchard.log");
EMBED(roads_log, "roads.log");

static const struct example {
	const char *id;
	const char *name;
	const char *log;
	const char *snapshot;
	const char *date;
	/* To the guide's first open questions; the letters y and n. */
	const char *replies;
	const char *note;
	const char *fix;
} examples[] = {
	{"example-1", "reef", reef_log, reef_snapshot, "2018-06-12T03:14:07Z", "yy",
         "With CUDA_LAUNCH_BLOCKING=1 the error moves into our own pooling kernel.",
         "clamp the regions to the tile before pooling; resume from step_3000.pth"},
	{"example-2", "tickets", tickets_log, NULL, "2019-12-02T16:20:00Z", "y",
         "The largest word id is 50001, and the embedding has 50000 rows.",
         "give the embedding two more rows, for <unk> and <pad>"},
	{"example-3", "birds", birds_log, birds_snapshot, "2020-04-20T09:41:28Z", "y",
         "torchvision was built on the login node, which has an older card.",
         "rebuild torchvision with TORCH_CUDA_ARCH_LIST=7.5"},
	{"example-4", "orchard", orchard_log, NULL, "2022-09-05T14:03:09Z", "y",
         "The range was widened to 120 m, which needs 1200 cells a side, not 800.",
         "set sparse_shape to [41, 1200, 1200]"},
	{"example-5", "roads", roads_log, NULL, "2020-03-27T11:05:00Z", "y",
         "16 x 64 x 1536 x 1536 is more than 2^31 elements.", "score in batches of 8"},
};

/* The questions are those of today's guide, so the answers always fit it. */
static void give_replies(struct record *record, const char *replies)
{
	for (; *replies; replies++) {
		struct guide *guide =
			guide_build(record->incident->diagnosis, NULL, &record->answers);

		vec_each (step, &guide->steps) {
			if (step->ask && step->reply == REPLY_NONE) {
				answers_set(&record->answers, step->key,
				            *replies == 'y' ? "yes" : "no");
				break;
			}
		}
		guide_free(guide);
	}
}

static struct incident *incident_of(struct kb *kb, const struct example *example)
{
	struct incident *incident = incident_new(kb);
	char *log_name = xasprintf("%s.log", example->name);
	char *snapshot_name = xasprintf("%s.json", example->name);
	struct snapshot *snapshot = NULL;
	struct error err;

	incident_add_source(incident, source_from_text(log_name, span_of(example->log)));
	if (example->snapshot)
		snapshot = snapshot_parse(snapshot_name, span_of(example->snapshot), &err);
	if (snapshot)
		incident_add_snapshot(incident, snapshot);
	free(log_name);
	free(snapshot_name);
	return incident;
}

static struct record *record_of(struct kb *kb, const struct example *example)
{
	enum { AN_HOUR = 3600 };
	struct record *record = record_new(FROM_EXAMPLES, incident_of(kb, example));
	int64_t date = parse_time(span_of(example->date));

	while (incident_read(record->incident, 1000) != READING_DONE)
		continue;
	incident_diagnose(record->incident);
	record_judge(record);
	record->heading.id = keep_id(example->id);
	record->heading.example = true;
	record->heading.state = STATE_FIXED;
	record->heading.fix = example->fix;
	record->heading.happened_at = record->saved_at = date;
	record->fixed_at = date + AN_HOUR;
	give_replies(record, example->replies);
	record_add_note(record, record->fixed_at, example->note);
	return record;
}

struct record *example_open(struct kb *kb, const char *id)
{
	for (size_t i = 0; i < ARRAY_SIZE(examples); i++)
		if (strcmp(examples[i].id, id) == 0)
			return record_of(kb, &examples[i]);
	return NULL;
}

void examples_list(struct kb *kb, struct listing *out)
{
	for (size_t i = 0; i < ARRAY_SIZE(examples); i++) {
		struct record *record = record_of(kb, &examples[i]);
		struct heading heading = record->heading;
		const char **texts[] = {&heading.host, &heading.gpu, &heading.category,
		                        &heading.summary, &heading.fingerprint};

		for (size_t j = 0; j < ARRAY_SIZE(texts); j++)
			*texts[j] = arena_strdup(&out->arena, *texts[j]);
		vec_push(out, heading);
		record_free(record);
	}
}
