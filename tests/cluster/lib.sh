# shellcheck shell=bash disable=SC2034 # the tests use these
# What the tests on real PyTorch share.
# shellcheck source=tests/gpu/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../gpu/lib.sh"

PYTHON=${TORCH_PYTHON:-/usr/bin/python3}
# Under Python 3.11, Debian's torch 1.13 cannot parse 0 or 3 for --tee and --redirects.
TORCHRUN=("$PYTHON" -m torch.distributed.run --nproc_per_node 3 --monitor_interval 0.5
	--master_addr 127.0.0.1 --redirects 0:1 --tee 0:1)
export GLOO_SOCKET_IFNAME=lo OMP_NUM_THREADS=1
