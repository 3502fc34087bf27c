#include "run/log_file.h"

#include <sys/statvfs.h>
#include <unistd.h>

#include "base/file.h"

/* About what a checkpoint takes between two checks. */
enum { ROOMY = 1 << 30 };

uint64_t disk_room(int fd)
{
	struct statvfs disk;

	if (fstatvfs(fd, &disk) != 0)
		return 0;
	/* Object stores, and others without a size, count no blocks. */
	return disk.f_blocks ? (uint64_t)disk.f_bavail * disk.f_frsize : UINT64_MAX;
}

bool disk_is_roomy(int fd)
{
	return disk_room(fd) >= ROOMY;
}

void log_file_init(struct log_file *file, int fd)
{
	*file = (struct log_file){.fd = fd, .given_up = fd < 0};
	log_file_check_room(file);
}

void log_file_update(struct log_file *file, struct span text)
{
	if (file->paused || file->given_up)
		return;
	bool written = file_write_all(file->fd, span_skip(text, file->len));
	file->len = text.len;
	if (!written)
		log_file_give_up(file);
}

void log_file_empty(struct log_file *file)
{
	if (file->len && (ftruncate(file->fd, 0) != 0 || lseek(file->fd, 0, SEEK_SET) != 0))
		file->given_up = true;
	file->len = 0;
}

void log_file_check_room(struct log_file *file)
{
	file->paused = file->given_up || !disk_is_roomy(file->fd);
	if (file->paused)
		log_file_empty(file);
}

void log_file_give_up(struct log_file *file)
{
	log_file_empty(file);
	file->given_up = true;
}
