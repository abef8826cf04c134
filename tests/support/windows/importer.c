/* A program that cannot start without the cudart DLL that it is linked to. */
#include <stdio.h>

int cudaRuntimeGetVersion(int *version);

int main(void)
{
    int version = 0;
    int status = cudaRuntimeGetVersion(&version);
    printf("runtime %d\n", version);
    return status;
}
