"""torch_faults.py FAULT [LIBRARY]: real PyTorch makes that fault on the GPU."""

import ctypes
import sys

import torch


def main(fault: str) -> None:
    model = torch.nn.Embedding(10, 4).cuda()
    for step in range(3):
        token = 10 if (fault, step) == ("embedding", 2) else 1
        try:
            loss = model(torch.tensor([token], device="cuda")).sum()
            if (fault, step) == ("kernel", 2):
                ctypes.CDLL(sys.argv[2]).launch_stray_store()
            if (fault, step) == ("memory", 2):
                torch.empty(1 << 42, dtype=torch.uint8, device="cuda")
            print(f"step {step} loss {abs(loss.item()):.3f}", flush=True)
        except RuntimeError:
            if fault == "kernel":
                torch.save(model.state_dict(), "emergency.pt")
            raise


if __name__ == "__main__":
    main(sys.argv[1])
