/* Holds an entry point that belongs in planted_hip. */
void hipFree(void)
{
}
