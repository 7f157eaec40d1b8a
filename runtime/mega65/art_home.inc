        .include "../c64/art_home.inc"
