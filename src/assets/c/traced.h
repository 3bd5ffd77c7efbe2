/* Stands before each file of a traced build, whose source reports what it does and holds many edits at once.
 */
#pragma GCC system_header
#ifdef __cplusplus
extern "C" {
#endif

enum { mazewalk_most_sites = 32768 };
/* For each site, the edit that is switched on there, or 0. */
extern __thread unsigned short mazewalk_on[mazewalk_most_sites];
/* What a variable holds before it is set. */
extern __thread int mazewalk_unset;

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
