// box2d SHAPES.json EXPECTED.json: gives Box2D every piece of an export, and compares what it then
// finds at each pixel with what describe_pack printed.
#include <box2d/box2d.h>
#include <jansson.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

// A common scale, and one that floats cannot hold exactly.
const float PIXELS_PER_METER = 30;

void require(bool holds, const char *what, const json_t *mask) {
    if (!holds) {
        std::fprintf(stderr, "%s: %s\n", json_string_value(json_object_get(mask, "name")), what);
        std::exit(1);
    }
}

b2Vec2 in_meters(double x, double y) {
    return {static_cast<float>(x) / PIXELS_PER_METER, static_cast<float>(y) / PIXELS_PER_METER};
}

// Box2D aborts on a piece without area, and drops corners that are welded or not convex.
void add_pieces(b2Body *body, const json_t *mask) {
    size_t i = 0;
    json_t *piece = nullptr;
    json_array_foreach(json_object_get(mask, "polygons"), i, piece) {
        std::vector<b2Vec2> points;
        for (size_t j = 0; j < json_array_size(piece); j++) {
            const json_t *point = json_array_get(piece, j);
            points.push_back(in_meters(json_number_value(json_array_get(point, 0)),
                                       json_number_value(json_array_get(point, 1))));
        }
        b2PolygonShape shape;
        shape.Set(points.data(), static_cast<int32>(points.size()));
        require(shape.m_count == static_cast<int32>(points.size()) && shape.Validate(),
                "Box2D changed a piece", mask);
        body->CreateFixture(&shape, 1);
    }
}

struct PointQuery : b2QueryCallback {
    b2Vec2 point;
    int hits = 0;

    bool ReportFixture(b2Fixture *fixture) override {
        hits += fixture->TestPoint(point);
        return true;
    }
};

void check_mask(const json_t *mask, const json_t *expected) {
    require(json_equal(json_object_get(mask, "name"), json_object_get(expected, "name")),
            "its name differs", expected);
    b2World world({0, 0});
    const b2BodyDef definition;
    add_pieces(world.CreateBody(&definition), mask);
    size_t y = 0;
    json_t *row = nullptr;
    json_array_foreach(json_object_get(expected, "rows"), y, row) {
        for (size_t x = 0; x < json_string_length(row); x++) {
            // Just off the centre, which can lie on the side that two pieces share.
            PointQuery query;
            query.point = in_meters(
                json_number_value(json_object_get(expected, "x")) + static_cast<double>(x) + 0.513,
                json_number_value(json_object_get(expected, "y")) + static_cast<double>(y) + 0.507);
            world.QueryAABB(&query, {query.point, query.point});
            const char pixel = json_string_value(row)[x];
            require(pixel == '?' || query.hits == (pixel == '#'), "a pixel differs", mask);
        }
    }
}

} // namespace

int main(int argc, char **argv) {
    json_t *files[] = {json_load_file(argv[argc - 2], 0, nullptr),
                       json_load_file(argv[argc - 1], 0, nullptr)};
    const json_t *frames = json_object_get(files[0], "frames");
    const json_t *expected = json_object_get(files[1], "frames");
    if (json_array_size(frames) == 0 || json_array_size(frames) != json_array_size(expected)) {
        std::fprintf(stderr, "the frames differ in number\n");
        return 1;
    }
    for (size_t i = 0; i < json_array_size(frames); i++) {
        const json_t *frame = json_array_get(frames, i);
        const json_t *hitboxes = json_object_get(frame, "hitboxes");
        const json_t *masks = json_object_get(json_array_get(expected, i), "masks");
        require(json_array_size(masks) == 1 + json_array_size(hitboxes),
                "its hitboxes differ in number", frame);
        for (size_t j = 0; j < json_array_size(masks); j++) {
            check_mask(j == 0 ? frame : json_array_get(hitboxes, j - 1), json_array_get(masks, j));
        }
    }
}
