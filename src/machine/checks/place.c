/* Whether a snapshot, or an event in it, is from the failure's host and time.
 *
 * A log's stamps have no zone and often no year. Its file's time has both, but copying moves it
 * forward, so it shows only that the failure was no later. */
#include "log/stamp.h"
#include "machine/checks/exam.h"

enum {
	SKEW = 2 * MINUTE,         /* between clocks, and between an event and its line */
	PROMPT = 10 * MINUTE,      /* a snapshot this close is one of the moment */
	DRIFT_SHARE = 10000,       /* the kernel log's clock may be off by one part in this many */
	USUAL_DRIFT = 15 * MINUTE, /* when the uptime is unknown */
	WIDEST_ZONE = 14 * HOUR,
	OLDEST_FILE = 1167609600 /* 2007, when CUDA came; packaging tools set times before it */
};

static bool log_names_host(const struct exam *exam)
{
	vec_each (named, &exam->failure->hosts)
		if (snapshot_is_from(exam->snapshot, *named))
			return true;
	return false;
}

static bool shows_no_gpu_at_all(const struct snapshot *snapshot)
{
	return snapshot->cuda.driver_version == 0 && snapshot->cuda.gpus_on_bus <= 0 &&
	       !snapshot->devices.len && !snapshot->xids.len;
}

static void examine_host_name(struct exam *exam, struct snapshot *const *all, size_t count)
{
	static const char FIX[] = "Run 'inquest snapshot' on the node where the job failed.";
	struct finding flag = {
		.id = "other-host", .severity = FINDING_CAUTION, .fix = FIX, .relevant = true};
	const char *ours = exam->snapshot->host;
	const char *failing = exam->failure->host;
	bool covered = false;

	if (!ours || !failing) {
		if (shows_no_gpu_at_all(exam->snapshot) &&
		    exam_is(exam, "illegal-access device-assert gpu-oom")) {
			exam_add(exam, LASTING, flag,
			         "The job ran on a GPU and the snapshot shows none, so it is not "
			         "used as evidence.");
			exam->host = FIT_NO;
		}
		return;
	}
	if (snapshot_is_from(exam->snapshot, failing)) {
		exam->host = FIT_YES;
		return;
	}
	for (size_t i = 0; i < count; i++)
		covered |= snapshot_is_from(all[i], failing);
	/* A process that waited in vain may have waited for any node of its job, and a failure that
	 * many ranks share has only the first one's host. */
	if ((covered || log_names_host(exam)) &&
	    (exam_is_waiting(exam) || exam->failure->on_several_ranks))
		return;
	if (!covered)
		exam_add(exam, LASTING, flag,
		         "The snapshot is from %s and the failure from %s, so it is not used as "
		         "evidence.",
		         ours, failing);
	exam->host = FIT_NO;
}

static bool within(int64_t ahead, int64_t lead, int64_t lag)
{
	return ahead <= lead && ahead >= -lag;
}

/* Whether time lies at most lead before the stamp or lag after it. A container's logs are often in
 * UTC while its host is not, so both are tried. */
static bool near_stamp(const struct exam *exam, int64_t time, int64_t lead, int64_t lag)
{
	return within(exam->stamp - exam->snapshot->utc_offset - time, lead, lag) ||
	       within(exam->stamp - time, lead, lag);
}

/* Whether it would in some other zone. */
static bool near_stamp_elsewhere(const struct exam *exam, int64_t time, int64_t lead, int64_t lag)
{
	for (int64_t zone = -WIDEST_ZONE; zone <= WIDEST_ZONE; zone += HOUR / 2)
		if (within(exam->stamp - zone - time, lead, lag))
			return true;
	return false;
}

static bool file_time_known(const struct exam *exam)
{
	return exam->log_modified > OLDEST_FILE;
}

static bool near_failure(const struct exam *exam, int64_t time, int64_t lead, int64_t lag)
{
	if (exam->stamp != UNKNOWN)
		return near_stamp(exam, time, lead, lag);
	return file_time_known(exam) && within(exam->log_modified - time, lead, lag);
}

/* For an event that is not near the failure by the clocks, which may be in other zones. */
static enum fit fits_loosely(const struct exam *exam, int64_t time, int64_t lead)
{
	int64_t recorded = exam->snapshot->recorded_at;

	if (exam->stamp != UNKNOWN && exam->snapshot->utc_offset_known && exam->time == FIT_YES)
		return FIT_NO;
	if (exam->stamp != UNKNOWN && !near_stamp_elsewhere(exam, time, lead, SKEW))
		return FIT_NO;
	if (file_time_known(exam) && time > exam->log_modified + HOUR)
		return FIT_NO;
	/* Nothing places the failure, so the snapshot stands in for it. */
	if (exam->time == FIT_NO ||
	    (recorded != UNKNOWN &&
	     recorded - time > lead + (exam->time == FIT_YES ? 0 : HOUR / 2)))
		return FIT_NO;
	return FIT_UNKNOWN;
}

/* How far the kernel log's clock is sure to be ahead: nothing in a snapshot happened after it. */
static int64_t proven_drift(const struct snapshot *snapshot)
{
	int64_t latest = UNKNOWN;

	vec_each (xid, &snapshot->xids)
		latest = MAX(latest, xid->time);
	vec_each (error, &snapshot->driver_errors)
		latest = MAX(latest, error->time);
	vec_each (kill, &snapshot->oom_kills)
		latest = MAX(latest, kill->time);
	return snapshot->recorded_at == UNKNOWN ? 0 : MAX(latest - snapshot->recorded_at, 0);
}

enum fit exam_event_fits(const struct exam *exam, int64_t time, int64_t lead, bool lasting)
{
	const struct snapshot *snapshot = exam->snapshot;
	int64_t drift = MAX(snapshot->uptime, 0) / DRIFT_SHARE;

	if (time != UNKNOWN && near_failure(exam, time, lead, SKEW))
		return FIT_YES;
	/* Within the minute that a snapshot takes, its own probes may have caused the line. */
	if (time == UNKNOWN ||
	    (snapshot->recorded_at != UNKNOWN && time > snapshot->recorded_at + MINUTE))
		return MIN(exam->time, FIT_UNKNOWN);
	if (near_failure(exam, time,
	                 lead + (lasting && snapshot->uptime == UNKNOWN ? USUAL_DRIFT : drift),
	                 SKEW + MAX(drift, proven_drift(snapshot))))
		return FIT_UNKNOWN;
	return fits_loosely(exam, time, lead);
}

int64_t exam_failure_time(const struct exam *exam)
{
	int64_t recorded = exam->snapshot->recorded_at;
	int64_t local = exam->stamp - exam->snapshot->utc_offset;

	if (exam->stamp == UNKNOWN)
		return file_time_known(exam) ? exam->log_modified : UNKNOWN;
	return imaxabs(recorded - local) <= imaxabs(recorded - exam->stamp) ? local : exam->stamp;
}

static void examine_time(struct exam *exam)
{
	const struct snapshot *snapshot = exam->snapshot;
	int64_t recorded = snapshot->recorded_at;
	int64_t doubt = 0;
	int64_t after;

	if (recorded == UNKNOWN)
		return;
	if (exam->stamp != UNKNOWN) {
		after = recorded - (exam->stamp - snapshot->utc_offset);
		doubt = snapshot->utc_offset_known ? imaxabs(snapshot->utc_offset) : WIDEST_ZONE;
		if (near_stamp(exam, recorded, PROMPT, PROMPT))
			exam->time = FIT_YES;
	} else if (file_time_known(exam) && recorded >= exam->log_modified - PROMPT) {
		after = recorded - exam->log_modified;
		if (after <= PROMPT)
			exam->time = FIT_YES;
	} else {
		return;
	}
	/* A stall's snapshot comes before the time-out that ends it. */
	int64_t earliest = -doubt - (snapshot->reason ? DAY : HOUR);
	if (exam->time == FIT_YES || (after >= earliest && after <= HOUR + doubt))
		return;
	bool stale = after < earliest || after > DAY + doubt;
	exam_add(exam, LASTING,
	         (struct finding){
			 .id = "other-time",
			 .severity = FINDING_CAUTION,
			 .relevant = stale,
			 .fix = "'inquest run' takes a snapshot at the moment of the crash."},
	         "The snapshot was taken %s %s the failure, so it does not show the machine as it "
	         "was then.",
	         label_duration(after).text, after < 0 ? "before" : "after");
	exam->late = true;
	if (stale)
		exam->time = FIT_NO;
}

void examine_place(struct exam *exam, struct snapshot *const *all, size_t count)
{
	exam->host = exam->time = FIT_UNKNOWN;
	exam->stamp = UNKNOWN;
	if (!exam->failure)
		return;
	int64_t recorded = exam->snapshot->recorded_at;
	int64_t stamp =
		stamp_with_year(exam->failure->stamp, recorded == UNKNOWN ? 0 : recorded * 1000);
	if (stamp)
		exam->stamp = stamp / 1000;
	examine_host_name(exam, all, count);
	/* A made-up snapshot and its log have no real times. */
	if (exam->snapshot->example)
		exam->log_modified = 0;
	if (exam->host != FIT_NO)
		examine_time(exam);
}
