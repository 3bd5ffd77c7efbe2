// A right solution that moves a robot, with x and y, a list of blocks and a trail of its own.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define LEN 5

struct robot {
    int x;
    int y;
    int moves;
};

int blockX[LEN * LEN], blockY[LEN * LEN], blockCount;
int startX, startY, goalX, goalY;
char trail[LEN][LEN];

bool isBlock(int x, int y) {
    bool found = false;
    for (int i = 0; i < blockCount; i++) {
        if (blockX[i] == x && blockY[i] == y) {
            found = true;
        }
    }
    return found;
}

bool atGoal(struct robot *bot) {
    return bot->x == goalX && bot->y == goalY;
}

void move(struct robot *bot, int dx, int dy) {
    bot->x += dx;
    bot->y += dy;
    bot->moves++;
    trail[bot->y][bot->x] = '+';
}

void drawMap() {
    for (int y = 0; y < LEN; y++) {
        for (int x = 0; x < LEN; x++) {
            if (x == startX && y == startY) {
                printf("[S]");
            } else if (x == goalX && y == goalY) {
                printf("[E]");
            } else if (isBlock(x, y)) {
                printf("[X]");
            } else if (trail[y][x]) {
                printf("[%c]", trail[y][x]);
            } else {
                printf("[ ]");
            }
        }
        printf("\n");
    }
}

bool stepTowardsGoal(struct robot *bot) {
    if (bot->y < goalY && !isBlock(bot->x, bot->y + 1)) {
        move(bot, 0, 1);
        return true;
    }
    if (bot->y > goalY && !isBlock(bot->x, bot->y - 1)) {
        move(bot, 0, -1);
        return true;
    }
    if (bot->x < goalX && !isBlock(bot->x + 1, bot->y)) {
        move(bot, 1, 0);
        return true;
    }
    if (bot->x > goalX && !isBlock(bot->x - 1, bot->y)) {
        move(bot, -1, 0);
        return true;
    }
    return false;
}

bool isNew(int x, int y) {
    bool inside = x >= 0 && x < LEN && y >= 0 && y < LEN;
    return inside && !isBlock(x, y) && trail[y][x] == 0;
}

const int DX[4] = {0, 1, 0, -1};
const int DY[4] = {-1, 0, 1, 0};

void wander(struct robot *bot) {
    int dir = 0;
    while (dir < 4 && !isNew(bot->x + DX[dir], bot->y + DY[dir])) {
        dir++;
    }
    if (dir == 4 || atGoal(bot)) {
        return;
    }
    move(bot, DX[dir], DY[dir]);
    wander(bot);
}

bool search(struct robot bot) {
    if (atGoal(&bot)) {
        return true;
    }
    for (int d = 0; d < 4; d++) {
        if (isNew(bot.x + DX[d], bot.y + DY[d])) {
            struct robot copy = bot;
            move(&copy, DX[d], DY[d]);
            if (search(copy)) {
                return true;
            }
        }
    }
    trail[bot.y][bot.x] = '*';
    return false;
}

int main(int argc, char *argv[]) {
    if (argc != 3) {
        return 1;
    }
    int level = atoi(argv[2]);
    scanf("%d %d %d %d %d", &startY, &startX, &goalY, &goalX, &blockCount);
    for (int i = 0; i < blockCount; i++) {
        scanf("%d %d", &blockY[i], &blockX[i]);
    }
    struct robot bot = {startX, startY, 0};
    trail[startY][startX] = '+';
    printf("=================================\nLevel %d:\n=================================\n", level);
    if (level == 1) {
        drawMap();
        printf("The starting position is at MAP[%d][%d]\n", startY, startX);
        printf("The ending position is at MAP[%d][%d]\n", goalY, goalX);
        return 0;
    }
    if (level == 2) {
        while (stepTowardsGoal(&bot)) {
        }
        if (atGoal(&bot)) {
            printf("SimpleDirections took %d steps to find the goal.\n\n", bot.moves);
        } else {
            printf("SimpleDirections took %d steps and got stuck.\n\n", bot.moves);
        }
    } else if (level == 3) {
        wander(&bot);
    } else if (!search(bot)) {
        printf("No path found\n");
    }
    drawMap();
    return 0;
}
