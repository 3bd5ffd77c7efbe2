/* Stands before each file of a traced build, whose source reports what it does and holds many edits at once.
 */
#pragma GCC system_header
#ifdef __cplusplus
extern "C" {
#endif

/* These lie at a fixed address, far from the program's own variables. As thread-local ones they would double
   the time of the build. */
enum { mazewalk_switches_at = 0x70000000, mazewalk_most_sites = 32768 };
/* What a variable holds before it is set. */
#define mazewalk_unset (*(int*)mazewalk_switches_at)
/* For each site, the edit that is switched on there, or 0. */
#define mazewalk_on ((unsigned short*)(mazewalk_switches_at + sizeof(int)))

void mazewalk_reach(unsigned point);
int mazewalk_decide(unsigned point, int outcome);
/* These two stand around the cell and around the whole of `cell = symbol`. */
char* mazewalk_aim(char* cell);
char mazewalk_store(char symbol);
/* Counts a turn of a loop that is part of an edit. */
int mazewalk_turn(void);

#ifdef __cplusplus
}
#endif
