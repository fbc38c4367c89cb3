// A carved board, lit from the top left: grain, hollows, a border and a shadow on the table.
//
// Work is done in board space, in logical pixels from the centre: x runs along the rows and y
// across them. Every hollow is a rounded box, and the board is symmetric about both axes, so a
// fragment only ever looks at the one hollow nearest to it.

struct Carving {
    // The quad's width and height; 1 if the board stands upright; the grain's scale.
    quad: vec4<f32>,
    // The slab's half length and half width, its corner radius, and the border's width.
    slab: vec4<f32>,
    // A pit's half size, the distance between pits, and a row's distance from the middle.
    pit: vec4<f32>,
    // A store's half size, its distance from the middle, and its wall if it is a separate bowl.
    store: vec4<f32>,
    // The pits of a row, and their corner radius; 1 for a border of horns; the rosette's radius.
    plan: vec4<f32>,
    // The wood's late and early growth. Their alphas: how much tile, and how much gloss.
    dark: vec4<f32>,
    light: vec4<f32>,
}

@group(0) @binding(0) var<uniform> carving: Carving;
@group(0) @binding(1) var tiles: texture_2d<f32>;
@group(0) @binding(2) var tile_sampler: sampler;

fn hash(cell: vec2<f32>) -> f32 {
    var p = fract(cell.xyx * vec3(0.1379, 0.1127, 0.0913));
    p += dot(p, p.yzx + 31.71);
    return fract((p.x + p.y) * p.z);
}

fn noise(p: vec2<f32>) -> f32 {
    let cell = floor(p);
    let f = smoothstep(vec2(0.0), vec2(1.0), p - cell);
    let below = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), f.x);
    let above = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + vec2(1.0, 1.0)), f.x);
    return mix(below, above, f.y);
}

// From 1 at `low` to 0 at `high`. GLSL ES and Metal leave reversed edges undefined in `smoothstep`.
fn fade(low: f32, high: f32, x: f32) -> f32 {
    return 1.0 - smoothstep(low, high, x);
}

// The outward direction (xy) and signed distance (z) of a rounded box.
fn rounded_box(p: vec2<f32>, half_size: vec2<f32>, radius: f32) -> vec3<f32> {
    let q = abs(p) - half_size + radius;
    let outside = max(q, vec2(0.0));
    let along = select(vec2(0.0, 1.0), vec2(1.0, 0.0), q.x > q.y);
    let reach = length(outside);
    let direction = select(along, outside / max(reach, 1e-4), reach > 0.0);
    return vec3(direction * sign(p), reach + min(max(q.x, q.y), 0.0) - radius);
}

fn stadium(p: vec2<f32>, half_size: vec2<f32>) -> vec3<f32> {
    return rounded_box(p, half_size, min(half_size.x, half_size.y));
}

// Unlike `sign`, it is never 0, which would carve a hollow on a row of pixels along the middle.
fn side(at: f32) -> f32 {
    return select(-1.0, 1.0, at >= 0.0);
}

fn from_store(p: vec2<f32>) -> vec2<f32> {
    return vec2(p.x - side(p.x) * carving.store.z, p.y);
}

// The edge of the wood: the slab, and Oware's two bowls.
fn outline(p: vec2<f32>) -> vec3<f32> {
    let slab = rounded_box(p, carving.slab.xy, carving.slab.z);
    if carving.store.w == 0.0 {
        return slab;
    }
    let bowl = stadium(from_store(p), carving.store.xy + carving.store.w);
    return select(slab, bowl, bowl.z < slab.z);
}

// Growth rings meet a hollow at another depth, so they bend as they cross it.
fn grain(p: vec2<f32>, depth: f32) -> vec3<f32> {
    let q = p / carving.quad.w + vec2(913.0, 417.0);
    let drift = noise(q * vec2(0.0042, 0.011));
    let across = q.y + 64.0 * drift + 13.0 * depth;
    let band = noise(vec2(q.x * 0.002, across * 0.045));
    let phase = fract(across * 0.085 + 1.6 * band);
    let ring = smoothstep(0.0, 0.8, phase) * fade(0.8, 1.0, phase);
    let fibre = noise(vec2(q.x * 0.022, across * 0.85));
    let pore = smoothstep(0.72, 0.95, noise(vec2(q.x * 0.14, across * 1.5)));
    let tone = 0.2 + 0.42 * band + 0.3 * fibre + 0.14 * drift - 0.26 * ring;
    return mix(carving.dark.rgb, carving.light.rgb, saturate(tone)) * (1.0 - 0.17 * pore);
}

// The distance along the border, in whole repeats of the tile on each side and each corner.
fn along_border(p: vec2<f32>, tile: f32) -> f32 {
    let straight = carving.slab.xy - carving.slab.z;
    let q = abs(p) - straight;
    if q.x > 0.0 && q.y > 0.0 {
        let arc = (carving.slab.z - carving.slab.w * 0.7) * 1.5708;
        return atan2(q.y, q.x) / 1.5708 * max(round(arc / tile), 1.0);
    }
    let axis = select(vec2(p.x, straight.x), vec2(p.y, straight.y), q.x > q.y);
    return (axis.x + axis.y) / (2.0 * axis.y) * max(round(2.0 * axis.y / tile), 1.0);
}

// The signed distance to a ram's horns: a stem that rises from (0, -1.3), parts at the origin, and
// curls outwards to either side in a spiral of radius 1.
fn horns(at: vec2<f32>) -> f32 {
    let p = vec2(abs(at.x), at.y);
    var nearest = length(p - vec2(0.0, clamp(p.y, -1.3, 0.0))) - 0.24;
    let from_eye = p - vec2(1.0, 0.0);
    let first_turn = 0.5 - atan2(from_eye.y, from_eye.x) / 6.2832;
    for (var lap = 0.0; lap < 2.0; lap += 1.0) {
        let turns = min(first_turn + lap, 1.1);
        let on_spiral = vec2(-cos(turns * 6.2832), sin(turns * 6.2832)) * (1.0 - 0.66 * turns);
        nearest = min(nearest, distance(from_eye, on_spiral) - 0.24 + 0.06 * turns);
    }
    return nearest;
}

// The wood with its ornament: horns along the border, and four of them as a rosette.
fn inlaid(wood: vec3<f32>, p: vec2<f32>, in_repeat: vec2<f32>, band_edge: f32, pixel: f32) -> vec3<f32> {
    let band_unit = 0.73 * carving.slab.w / 2.5;
    let in_band = saturate(0.5 + band_edge / pixel);
    let on_border = horns(vec2((in_repeat.x - 0.5) * 5.0, (0.5 - in_repeat.y) * 2.5)) * band_unit;

    let rosette_unit = max(carving.plan.w, 1e-3) / 4.2;
    let arm = select(p, p.yx, abs(p.x) > abs(p.y)) / rosette_unit;
    let heart = abs(abs(arm.x) + abs(arm.y) - 1.2) * 0.707 - 0.17;
    let in_rosette = min(horns(vec2(arm.x, abs(arm.y) - 2.6)), heart) * rosette_unit;

    let brass = in_band * saturate(0.5 - on_border / pixel) + saturate(0.5 - in_rosette / pixel);
    return mix(wood * (1.0 - 0.6 * in_band), vec3(0.72, 0.46, 0.13), saturate(brass));
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

// The board fills the whole of a texture.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    let uv = vec2(f32(index & 1u), f32(index >> 1u));
    return Corner(vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
    let upright = carving.quad.z > 0.5;
    let on_screen = (in.uv - 0.5) * carving.quad.xy;
    let p = select(on_screen, vec2(on_screen.y, -on_screen.x), upright);
    let to_light = select(vec2(-0.55, -0.83), vec2(-0.83, 0.55), upright);
    let pixel = dpdx(on_screen.x);
    let unit = carving.quad.w;

    let edge = outline(p);
    let cover = saturate(0.5 - edge.z / pixel);
    let shadow = 0.7 * fade(-5.0 * unit, 9.0 * unit, outline(p + to_light * 4.0 * unit).z);

    // The nearest hollow.
    let pitch = carving.pit.z;
    let half_row = carving.plan.x / 2.0;
    let column = clamp(floor(p.x / pitch + half_row), 0.0, carving.plan.x - 1.0) + 0.5 - half_row;
    let from_pit = p - vec2(column * pitch, side(p.y) * carving.pit.w);
    let to_pit = rounded_box(from_pit, carving.pit.xy, carving.plan.y).z;
    let in_store = stadium(from_store(p), carving.store.xy).z < to_pit;
    let local = select(from_pit, from_store(p), in_store);
    let half_size = select(carving.pit.xy, carving.store.xy, in_store);
    let radius = select(carving.plan.y, min(half_size.x, half_size.y), in_store);
    let hollow = rounded_box(local, half_size, radius);
    let inside = saturate(0.5 - hollow.z / pixel);
    let wall = saturate(1.0 + hollow.z / radius);
    let depth = inside * (1.0 - wall * wall * wall);

    // The surface leans into each hollow, and away at the outer edge.
    let lip = fade(0.0, 3.2 * unit, hollow.z);
    let lean_in = mix(0.75 * lip * lip, 1.25 * wall * wall * wall, inside);
    let bevel = smoothstep(-4.5 * unit, 0.0, edge.z);
    let normal = normalize(vec3(edge.xy * 1.3 * bevel * bevel - hollow.xy * lean_in, 1.0));
    let light = normalize(vec3(to_light, 1.05));

    // The border: a band of tiles or horns between two grooves, or the inner groove alone.
    let band = (-edge.z - 0.27 * carving.slab.w) / (0.73 * carving.slab.w);
    let tile_uv = vec2(along_border(p, 1.46 * carving.slab.w), saturate(band));
    let tile_level = log2(128.0 * pixel / (0.73 * carving.slab.w));
    let tile = textureSampleLevel(tiles, tile_sampler, tile_uv, tile_level).rgb;
    let band_edge = (0.5 - abs(band - 0.5)) * 0.73 * carving.slab.w;
    let tiled = carving.dark.a * saturate(0.5 + band_edge / pixel);
    let on_slab = step(abs(p.x), carving.slab.x) * smoothstep(0.0, 5.0 * unit, hollow.z);
    let groove_at = select(abs(edge.z + 0.7 * carving.slab.w), abs(band_edge), carving.dark.a + carving.plan.z > 0.0);
    let groove = on_slab * fade(0.0, 1.1 * unit, groove_at);

    var colour = mix(grain(p, depth), tile * vec3(0.62, 0.58, 0.52), tiled);
    if carving.plan.z > 0.0 {
        colour = inlaid(colour, p, vec2(fract(tile_uv.x), band), band_edge, pixel);
    }
    colour *= 1.0 - 0.55 * groove;
    colour *= 0.22 + 1.08 * saturate(dot(normal, light));

    // The near wall shades the floor, and little light reaches the corners.
    let shaded = rounded_box(local + to_light * radius * 0.36, half_size, radius).z;
    colour *= 1.0 - inside * (0.3 + 0.44 * smoothstep(-0.3 * radius, 0.26 * radius, shaded));
    colour *= 1.0 + 0.14 * dot(p, to_light) / carving.slab.x;

    let shine = pow(saturate(dot(normal, normalize(light + vec3(0.0, 0.0, 1.0)))), 46.0);
    colour += carving.light.a * shine * vec3(1.0, 0.82, 0.6) * (1.0 - 0.55 * inside);

    let alpha = mix(shadow, 1.0, cover);
    return vec4(colour * cover / max(alpha, 1e-4), alpha);
}
