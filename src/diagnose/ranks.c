/* Which global rank an event belongs to, where its own lines do not say. */
#include "diagnose/analysis.h"

/* How far this node's global ranks lie above its local ones, or -1 when that is unknown. */
static int rank_offset(const struct trace *trace, const struct printing *printing)
{
	const char *host = printing->writer.host;
	int offset = -1;

	vec_each (exit, &trace->exits) {
		if (exit->child.rank == NO_RANK || exit->child.local_rank == NO_RANK)
			continue;
		int found = exit->child.rank - exit->child.local_rank;
		if (*host && strcmp(host, exit->child.host) == 0)
			return found;
		if (exit->at.file != printing->begin.file &&
		    trace->files.items[printing->begin.file].local_rank == NO_RANK)
			continue;
		if (offset >= 0 && offset != found)
			return -1;
		offset = found;
	}
	/* With no sign of a second node, the two are the same. */
	if (offset < 0 && trace->world_size <= MOST_GPUS_IN_A_NODE &&
	    (!trace->ranks_seen.len || vec_last(&trace->ranks_seen).last < MOST_GPUS_IN_A_NODE))
		return 0;
	return offset;
}

static int rank_of_process(const struct trace *trace, const struct printing *printing)
{
	vec_each (exit, &trace->exits)
		if (printing->writer.pid && exit->child.pid == printing->writer.pid &&
		    exit->at.file == printing->begin.file)
			return exit->child.rank;
	return NO_RANK;
}

/* A tool's dump is a file of its own, so its process is looked for in every launcher's summary. */
int rank_of_dump(const struct trace *trace, const struct printing *printing)
{
	const struct writer *writer = &printing->writer;

	if (writer->rank != NO_RANK)
		return writer->rank;
	vec_each (exit, &trace->exits)
		if (writer->pid && exit->child.pid == writer->pid)
			return exit->child.rank;
	int offset = writer->local_rank == NO_RANK ? -1 : rank_offset(trace, printing);
	return offset < 0 || writer->local_rank > INT32_MAX - offset ? NO_RANK
	                                                             : writer->local_rank + offset;
}

int world_size_of(const struct trace *trace)
{
	return MAX(trace->world_size,
	           trace->ranks_seen.len ? vec_last(&trace->ranks_seen).last + 1 : 0);
}

static void attribute(const struct trace *trace, struct candidate *candidate)
{
	const struct event *event = candidate->event;
	int offset = event->local_ranks.len ? rank_offset(trace, &event->first) : -1;

	if (candidate->rank == NO_RANK)
		candidate->rank = rank_of_process(trace, &event->first);
	if (candidate->rank != NO_RANK)
		rangeset_add(&candidate->ranks, candidate->rank);
	if (offset < 0)
		return;
	vec_each (range, &event->local_ranks)
		if (range->last <= INT32_MAX - offset)
			rangeset_add_range(&candidate->ranks, range->first + offset,
			                   range->last + offset);
	if (candidate->rank == NO_RANK && event->first.writer.local_rank != NO_RANK &&
	    event->first.writer.local_rank <= INT32_MAX - offset)
		candidate->rank = event->first.writer.local_rank + offset;
}

void attribute_ranks(struct analysis *analysis)
{
	const struct trace *trace = analysis->trace;

	analysis->many_processes =
		trace->exits.len || trace->world_size > 1 || rangeset_count(&trace->ranks_seen) > 1;
	vec_each (item, &analysis->all) {
		struct candidate *candidate = *item;

		attribute(trace, candidate);
		if (candidate->kind == KIND_ERROR &&
		    (candidate->traits & KB_VICTIM || candidate->rank > 0 ||
		     (candidate->traits & KB_WRAPPER && candidate->ranks.len)))
			analysis->many_processes = true;
	}
}
