#include <hitmask/hitmask.h>
#include <stdio.h>

int main(void) {
    return puts(hmk_kernel()) < 0;
}
