/* An extension whose kernel writes out of bounds, and which returns before anyone can know. */
__global__ void stray_store(int *place)
{
	*place = 1;
}

extern "C" void launch_stray_store(void)
{
	stray_store<<<1, 1>>>(reinterpret_cast<int *>(16));
}
