// In src/platform/ios. It starts UIKit itself, through winit.
void mangala_main(void);

int main(void) {
    mangala_main();
}
