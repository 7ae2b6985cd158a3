// A case for the Pico build of Fifty. NOT YET PRINTED. Millimetres.
// The players sit at y = 0. The shell is open below, and the base screws into it.

// What to show. Print "shell" and "base"; the rest stand in for the bought parts.
part = "assembled"; // [assembled, inside, shell, base, display, keypad, button, piezo, pico, plug]

/* [Measure these on your own parts] */
// Width, height and thickness of the display's circuit board (1.3 inch: 35.5 x 33.7)
display_board = [27.5, 28, 1.2];
// The glass in front of it (1.3 inch: 34.5 x 23)
display_glass = [26.7, 19.3, 1.6];
// The lit area (1.3 inch: 29.5 x 14.7)
display_view = [21.8, 10.9];
// How far the middle of the lit area is above the middle of the board
display_view_rise = 2;
keypad = [70, 77, 1];
ribbon_width = 20;
button_hole = 30;
button_rim = 34;
// Below the rim, with room for its wires
button_depth = 36;
piezo = [12, 9];
// The moulded end of your USB cable
plug = [12, 8];

/* [Shape] */
// The display's angle from the table
tilt = 55;
wall = 2.4;
// Left round everything that must fit
gap = 0.3;
// For M3 self-tapping screws
screw_hole = 2.6;

/* [Hidden] */
$fn = 40;
pico = [21, 51, 1];
pico_holes = [11.4, 47];
pico_lift = 7;  // it lies face down, pins up, with its USB socket beneath
jumper = 20;    // a header pin with a jumper wire on it
margin = 9;
boss = 8;
width = 3 * margin + keypad[0] + button_rim;
deck_depth = keypad[1] + 2 * margin;
deck_height = max(button_depth, pico_lift + jumper + 4) + wall + 2;
slope = display_board[1] + 18;
depth = deck_depth + slope * cos(tilt) + 20;
height = deck_height + slope * sin(tilt);
keypad_at = [margin, margin + 3];
button_at = [width - margin - button_rim / 2, margin + keypad[1] / 2];
piezo_at = [button_at[0], deck_depth - margin - 4];
pico_at = [width / 4, depth - wall - 1.5 - pico[1] / 2];
plug_height = wall + pico_lift - 1.3;
corners = [for (x = [0, 1], y = [0, 1])
    [x ? width - wall - boss / 2 : wall + boss / 2, y ? depth - wall - boss / 2 : wall + boss / 2]];

// Centred in x and y, from z upwards.
module slab(size, z = 0) translate([-size[0] / 2, -size[1] / 2, z]) cube(size);

// The middle of the sloping face, with z pointing out of it.
module on_slope()
    translate([width / 2, deck_depth, deck_height]) rotate([tilt, 0, 0])
        translate([0, slope / 2, 0]) children();

module profile()
    polygon([[0, 0], [0, deck_height], [deck_depth, deck_height],
             [deck_depth + slope * cos(tilt), height], [depth, height], [depth, 0]]);

module across(from, length) translate([from, 0, 0]) rotate([90, 0, 90]) linear_extrude(length) children();

module hollow() {
    across(wall, width - 2 * wall) offset(delta = -wall) profile();
    translate([wall, wall, -1]) cube([width - 2 * wall, depth - 2 * wall, wall + 2]);
}

module shell() difference() {
    union() {
        difference() {
            across(0, width) profile();
            hollow();
        }
        for (corner = corners) translate(corner) slab([boss + 1, boss + 1, 12], wall + gap);
        // Two rails locate the display's board, which is then held with glue.
        for (side = [-1, 1]) on_slope() translate([side * (display_board[0] / 2 + gap + 1), 0, 0])
            slab([2, display_board[1], 5], -wall - 4);
        translate(piezo_at) translate([0, 0, deck_height - wall - 4]) difference() {
            cylinder(d = piezo[0] + 4, h = 5);
            translate([0, 0, -1]) cylinder(d = piezo[0] + 2 * gap, h = 7);
        }
    }
    on_slope() translate([0, display_view_rise, 0]) hull() {
        slab([display_view[0] + 2, display_view[1] + 2, 0.1], -wall - 0.2);
        slab([display_view[0] + 7, display_view[1] + 7, 0.1], 0.1);
    }
    translate(keypad_at) {
        translate([-gap, -gap, deck_height - 0.6]) cube([keypad[0] + 2 * gap, keypad[1] + 2 * gap, 1]);
        translate([keypad[0] / 2, -1.5, 0]) slab([ribbon_width + 2, 5, 10], deck_height - 5);
    }
    translate([each button_at, deck_height - 5]) cylinder(d = button_hole + 2 * gap, h = 10);
    translate([each piezo_at, deck_height - 5]) cylinder(d = 3, h = 10);
    translate([pico_at[0], depth, 0])
        slab([plug[0] + 2, 3 * wall, plug_height + plug[1] / 2 + 2], -1);
    for (corner = corners) translate(corner) cylinder(d = screw_hole, h = 12);
}

module at_pico_holes()
    for (x = [-0.5, 0.5], y = [-0.5, 0.5])
        translate(pico_at + [x * pico_holes[0], y * pico_holes[1]]) children();

module base() difference() {
    union() {
        translate([wall + gap, wall + gap, 0])
            cube([width - 2 * (wall + gap), depth - 2 * (wall + gap), wall]);
        at_pico_holes() cylinder(d = 3.4, h = wall + pico_lift);
    }
    at_pico_holes() translate([0, 0, wall]) cylinder(d = 1.7, h = pico_lift + 1);
    for (corner = corners) translate([each corner, -0.01]) {
        cylinder(d = 3.3, h = wall + 1);
        cylinder(d1 = 6, d2 = 3.3, h = 1.5);
    }
    // For pressing BOOTSEL with a paper clip.
    translate([pico_at[0] + 3.3, pico_at[1] + pico[1] / 2 - 12, -1]) cylinder(d = 5, h = wall + 2);
}

module display() on_slope() translate([0, 0, -wall - 0.05]) {
    slab(display_glass, -display_glass[2]);
    slab(display_board + [0, 0, 0.01], -display_glass[2] - display_board[2]);
    translate([0, display_board[1] / 2 - 2, 0]) slab([10.5, 2.6, 18], -display_glass[2] - 18.5);
}

module keypad() translate([each keypad_at, deck_height - 0.55]) {
    cube(keypad);
    translate([keypad[0] / 2, -1.4, 0]) slab([ribbon_width, 3, 15], -14.5);
}

module button() translate([each button_at, deck_height + 0.05]) {
    cylinder(d = button_rim, h = 3);
    cylinder(d = button_rim - 9, h = 7);
    translate([0, 0, -button_depth]) cylinder(d = button_hole, h = button_depth + 1);
}

module piezo() translate([each piezo_at, deck_height - wall - piezo[1] - 0.05])
    cylinder(d = piezo[0], h = piezo[1]);

module pico() translate([each pico_at, wall + pico_lift + 0.05]) {
    slab(pico);
    for (side = [-1, 1]) translate([side * 8.89, 0, 0]) slab([2.5, 50.8, jumper], 0.5);
    translate([0, pico[1] / 2 - 1.5, 0]) slab([7.8, 5.6, 3], -2.7);
}

module plug() translate([pico_at[0], pico_at[1] + pico[1] / 2 + 1.6 + 10, 0])
    slab([plug[0], 20, plug[1]], plug_height - plug[1] / 2);

module fittings() {
    color("navy") display();
    color("dimgray") keypad();
    color("red") button();
    color("black") piezo();
}

if (part == "assembled") { color("wheat") render() shell(); color("tan") render() base(); fittings(); }
if (part == "inside") {
    color("wheat") render() shell();
    fittings();
    color("green") pico();
    color("silver") plug();
}
if (part == "shell") shell();
if (part == "base") base();
if (part == "display") display();
if (part == "keypad") keypad();
if (part == "button") button();
if (part == "piezo") piezo();
if (part == "pico") pico();
if (part == "plug") plug();
