# shellcheck shell=bash disable=SC2034 # the tests use these
# What the tests of inquest run share.
# shellcheck source=tests/gpu/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../gpu/lib.sh"

HOST=$(hostname)
export CRASH='Traceback (most recent call last):
  File "/home/ada/train.py", line 12, in <module>
    loss.backward()
torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB'
UNTIL_GO='until [ -e go ]; do sleep 0.05; done'

# start COMMAND...: in the background; sets $pid. Its job may wait with UNTIL_GO.
start() {
	"$@" >"$OUT" 2>"$ERR" &
	pid=$! last_command=$*
	at_exit kill -KILL "$pid"
}

finish() {
	status=0
	wait "$pid" || status=$?
}

gone() {
	! grep -qs '^State:.[^Z]' "/proc/$1/status"
}

need_mounts() {
	unshare -rm mount -t tmpfs none . 2>/dev/null || skip "needs a mount namespace"
}

# on_small_disk SIZE SCRIPT: runs it in an empty file system of that size, at ./small.
on_small_disk() {
	mkdir -p small
	unshare -rm bash -c "mount -t tmpfs -o size=$1 none small && cd small && { $2; }"
}
