enum __attribute__((aligned(16))) phase { PHASE_ONE = 1 };
struct slot { long long first; enum phase p; };
