// Clockwork: a ghost slips between turning gears and mills. Their boxes would leave it no room.
import { clickByPixel, contact, exact } from "hitmask/phaser";
import * as Phaser from "phaser";

type Actor = Phaser.Types.Physics.Arcade.ImageWithDynamicBody;

const [WIDTH, HEIGHT] = [800, 500];
const SPEED = 190;
const ART = {
  ghost: new URL("../../sprites/ghost.png", import.meta.url),
  gear: new URL("../../sprites/gear.png", import.meta.url),
  mill: new URL("../../sprites/mill.png", import.meta.url),
  key: new URL("../../sprites/key.png", import.meta.url),
};

function show(text: string, isHit = false): void {
  const count = document.getElementById("count") as HTMLElement;
  count.textContent = text;
  count.classList.toggle("hit", isHit);
}

class Clockwork extends Phaser.Scene {
  private ghost!: Actor;
  private works!: Phaser.Physics.Arcade.Group;
  private arrows!: Phaser.Types.Input.Keyboard.CursorKeys;
  private score = 0;

  preload(): void {
    for (const [name, url] of Object.entries(ART)) this.load.image(name, url.href);
  }

  create(): void {
    this.score = 0;
    show("Keys: 0");
    this.arrows = (this.input.keyboard as Phaser.Input.Keyboard.KeyboardPlugin).createCursorKeys();
    this.works = this.physics.add.group();
    for (let place = 0; place < 8; place++) this.addWork(place);
    const key = this.physics.add
      .image(110, HEIGHT / 2, "key")
      .setScale(1.5)
      .setAngularVelocity(60);
    this.ghost = this.physics.add
      .image(40, HEIGHT / 2, "ghost")
      .setScale(0.35)
      .setCollideWorldBounds();

    exact(this.physics.add.overlap(this.ghost, key, () => this.take(key)));
    exact(this.physics.add.overlap(this.ghost, this.works, (_, work) => this.crash(work as Actor)));
  }

  override update(): void {
    const { left, right, up, down } = this.arrows;
    const [x, y] = [
      Number(right.isDown) - Number(left.isDown),
      Number(down.isDown) - Number(up.isDown),
    ];
    if (this.physics.world.isPaused) return;
    this.ghost.setVelocity(x * SPEED, y * SPEED);
    if (x !== 0) this.ghost.setFlipX(x < 0);
  }

  private addWork(place: number): void {
    const [column, row] = [place >> 1, place & 1];
    const isGear = (column + row) % 2 === 0;
    const work: Actor = this.works.create(
      165 + 175 * column,
      135 + 230 * row,
      isGear ? "gear" : "mill",
    );
    work.setScale(isGear ? 1 : 1.3).setAngularVelocity(isGear ? 40 : -55);
    clickByPixel(work).on("pointerdown", () => work.setAngularVelocity(-work.body.angularVelocity));
  }

  /** The next key lies in a lane between the works, and they turn faster. */
  private take(key: Actor): void {
    show(`Keys: ${++this.score}`);
    const lane = Phaser.Math.Between(0, 3);
    key.setPosition(
      165 + 175 * lane,
      this.score % 2 ? Phaser.Math.RND.pick([20, HEIGHT - 20]) : HEIGHT / 2,
    );
    for (const work of this.works.getChildren() as Actor[]) work.body.angularVelocity *= 1.08;
  }

  private crash(work: Actor): void {
    const hit = contact(work, this.ghost);
    if (hit) this.add.circle(hit.centroid.x, hit.centroid.y, 9).setStrokeStyle(3, 0xff3030);
    show(`Keys: ${this.score}. Caught by ${hit?.count} px; Space starts again`, true);
    this.physics.pause();
    this.arrows.space.once("down", () => this.scene.restart());
  }
}

new Phaser.Game({
  parent: "game",
  backgroundColor: "#2a2d37",
  scale: {
    width: WIDTH,
    height: HEIGHT,
    mode: Phaser.Scale.FIT,
    autoCenter: Phaser.Scale.CENTER_BOTH,
  },
  physics: { default: "arcade" },
  scene: Clockwork,
});
