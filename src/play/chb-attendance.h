/* Whether the players are there to be asked. */

#pragma once

typedef enum
{
  CHB_TABLE_PRESENT, /* play stops for player characters, and before a starred person's death */
  CHB_TABLE_ABSENT,  /* nobody is there to ask */
} ChbAttendance;
