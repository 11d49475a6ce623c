#include "io/chb-memory.h"

#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <unistd.h>

static guint64
subtract (guint64 limit, guint64 used)
{
  return limit - MIN (limit, used);
}

static gsize
room_beyond (guint64 mapped, guint64 resident)
{
  guint64 room = G_MAXSSIZE;
  struct sysinfo machine;
  struct rlimit process;

  if (sysinfo (&machine) == 0)
    room =
        MIN (room, subtract (((guint64) machine.totalram + machine.totalswap) * machine.mem_unit, resident));
  if (getrlimit (RLIMIT_AS, &process) == 0)
    room = MIN (room, subtract (process.rlim_cur, mapped));
  return (gsize) room;
}

gsize
chb_memory_size (void)
{
  return room_beyond (0, 0);
}

gsize
chb_memory_left (void)
{
  guint64 page = (guint64) sysconf (_SC_PAGESIZE), mapped;
  g_autofree char *pages = NULL;
  char *rest;

  if (!g_file_get_contents ("/proc/self/statm", &pages, NULL, NULL))
    return chb_memory_size ();
  mapped = g_ascii_strtoull (pages, &rest, 10) * page;
  return room_beyond (mapped, g_ascii_strtoull (rest, NULL, 10) * page);
}
