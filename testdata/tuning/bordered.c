/* A right solution in old C, with numbers for the cells and a wall around the map. */
#include <stdio.h>
#include <stdlib.h>

#define SIZE 5
#define FREE 0
#define WALL 1
#define HOME 2
#define GOAL 3
#define STEP 4
#define DEAD 5

static int world[SIZE + 2][SIZE + 2];

static char picture(int kind)
{
	switch (kind)
	{
	case WALL:
		return 'X';
	case HOME:
		return 'S';
	case GOAL:
		return 'E';
	case STEP:
		return '+';
	case DEAD:
		return '*';
	}
	return ' ';
}

static void build_walls(void)
{
	int k;
	for (k = 0; k <= SIZE + 1; k++)
	{
		world[0][k] = WALL;
		world[SIZE + 1][k] = WALL;
		world[k][0] = WALL;
		world[k][SIZE + 1] = WALL;
	}
}

static void place(int kind, int *i, int *j)
{
	scanf("%d%d", i, j);
	*i = *i + 1;
	*j = *j + 1;
	world[*i][*j] = kind;
}

static void display(void)
{
	int i, j;
	for (i = 1; i <= SIZE; i++)
	{
		for (j = 1; j <= SIZE; j++)
		{
			putchar('[');
			putchar(picture(world[i][j]));
			putchar(']');
		}
		putchar('\n');
	}
}

static void straight(int i, int j, int gi, int gj)
{
	int total, moved;
	total = 0;
	do
	{
		moved = 1;
		if (gi > i && world[i + 1][j] != WALL)
			i++;
		else if (gi < i && world[i - 1][j] != WALL)
			i--;
		else if (gj > j && world[i][j + 1] != WALL)
			j++;
		else if (gj < j && world[i][j - 1] != WALL)
			j--;
		else
			moved = 0;
		total += moved;
		if (world[i][j] == FREE)
			world[i][j] = STEP;
	} while (moved);
	if (world[i][j] == GOAL)
		printf("SimpleDirections took %d steps to find the goal.\n", total);
	else
		printf("SimpleDirections took %d steps and got stuck.\n", total);
	printf("\n");
}

static int open_at(int i, int j)
{
	return world[i][j] == FREE || world[i][j] == GOAL;
}

/* Moves to the first open neighbour, if there is one. */
static int advance(int *i, int *j)
{
	if (open_at(*i - 1, *j))
		(*i)--;
	else if (open_at(*i, *j + 1))
		(*j)++;
	else if (open_at(*i + 1, *j))
		(*i)++;
	else if (open_at(*i, *j - 1))
		(*j)--;
	else
		return 0;
	return 1;
}

static void roam(int i, int j)
{
	if (!advance(&i, &j))
		return;
	if (world[i][j] == GOAL)
		return;
	world[i][j] = STEP;
	roam(i, j);
}

static int solve(int i, int j)
{
	int ni, nj;
	for (;;)
	{
		ni = i;
		nj = j;
		if (advance(&ni, &nj) == 0)
			return 0;
		if (world[ni][nj] == GOAL)
			return 1;
		world[ni][nj] = STEP;
		if (solve(ni, nj))
			return 1;
		world[ni][nj] = DEAD;
	}
}

int main(int argc, char **argv)
{
	int si, sj, gi, gj, bi, bj, n, k, stage;
	if (argc < 3)
		return 1;
	stage = argv[2][0] - '0';
	build_walls();
	place(HOME, &si, &sj);
	place(GOAL, &gi, &gj);
	scanf("%d", &n);
	for (k = 0; k < n; k++)
		place(WALL, &bi, &bj);
	puts("=================================");
	printf("Level %d:\n", stage);
	puts("=================================");
	if (stage == 2)
		straight(si, sj, gi, gj);
	else if (stage == 3)
		roam(si, sj);
	else if (stage == 4 && !solve(si, sj))
		puts("No path found");
	display();
	if (stage == 1)
	{
		printf("The starting position is at MAP[%d][%d]\n", si - 1, sj - 1);
		printf("The ending position is at MAP[%d][%d]\n", gi - 1, gj - 1);
	}
	return 0;
}
