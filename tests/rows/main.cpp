// That it links is the whole test.
int main() {
    return 0;
}
