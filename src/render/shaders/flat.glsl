// One colour.

void main() {
    color = reals(first);
}
