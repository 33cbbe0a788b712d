// The words that games use in their maps, by what they suggest. Each is in the singular, in lower
// case and without accents. English comes first, and then Spanish, Portuguese, French, German,
// Italian, Dutch, Polish, Turkish, Indonesian, Russian, Chinese, Japanese and Korean.

export const VOCABULARY = {
  /** It is there to stop the player. */
  collision: `collision collider collide collidable colliding col coll solid blocking blocked
    blocker obstacle obstruction impassable impassible barrier hitbox bound boundary physics
    unwalkable nogo meta blockade colision colisao colisoe solido obstaculo bloqueo bloqueado limite
    solide bloquant kollision hindernis hindernisse collisione ostacolo ostacoli kolizja kolizje
    engel коллизия коллизии препятствие препятствия 碰撞 障碍 障礙 衝突 当たり判定 障害 충돌 장애물`,
  passable: `walkable passable traversable navigable walk navmesh navigation intangible caminable
    transitable begehbar`,
  wall: `wall block brick border pipe crate box ceiling pillar column gate rigid static breakable
    destructible muro pared parede
    bloque bloco ladrillo borde mur bloc brique wand wande waende mauer muri parete muur sciana
    sciany duvar dinding tembok стена стены 墙 牆 壁 벽`,
  platform: `platform plat ledge slope ramp plataforma plateforme plattform piattaforma piattaforme
    platforma platformy платформа платформы 平台 足場 플랫폼 발판`,
  /** It is stood on in a side view, and walked over in a view from above. */
  ground: `ground terrain land dirt earth soil grass sand snow mud island bridge suelo terreno tierra
    pasto cesped hierba arena chao terra grama sol terre herbe boden erde gras grond ziemia trawa
    zemin tanah земля трава 地面 地形 草 땅 지형`,
  /** As `ground`, but seldom in a side view. */
  floor: `floor flooring belowplayer road street pavement sidewalk carpet rug cobblestone piso camino caminho
    plancher chemin fussboden strasse pavimento vloer podloga lantai пол дорога 地板 道路 床 바닥`,
  /** A floor if it is painted, and a route if it is drawn as a line. */
  path: "path trail track",
  /** It blocks in a view from above, and is often only a picture in a side view. */
  scenery: `tree trunk stump forest bush hedge house building fence furniture table rock stone boulder
    cliff mountain hill structure barrel statue arbol arvore casa edificio mueble roca pedra arbre
    maison batiment meuble rocher baum baume haus hauser zaun alberi drzewa pohon rumah деревья дом
    树 建筑 房 建物 나무 건물`,
  /** What a layer is called when it is the level itself. */
  main: `main art level map world stage middle mid midground middleground layout maze dungeon cave
    mapa nivel mundo principal carte niveau monde karte welt mappa карта уровень 地图 맵`,
  front: "foreground fg front fore frente vordergrund 前景",
  backdrop: `background bg bkg bkgd bck backdrop back behind distant far wallpaper fondo fundo fond
    arriere hintergrund sfondo achtergrond tlo arkaplan фон 背景 배경`,
  sky: `sky skybox cloud parallax sun moon horizon cielo nube ceu nuvem nuvens ciel nuage himmel wolke
    небо 天空 云 하늘`,
  empty: "air empty nothing none blank space open vacio vazio vide luft leer",
  decor: `decor deco decoration decorative decal detail ornament cosmetic visual graphic scenery
    shadow shade shading light lighting fog effect fx flower plant foliage vegetation torch sign
    text label ui hud debug guide decoracion decoracao decoracoe decorado detalle detalhe sombra
    ombre deko dekoration schatten decorazioni dekoracje декор 装饰 装飾 장식`,
  /** It is drawn over the player. */
  overhead: `above aboveplayer over overhead overlay top upper roof rooftop canopy treetop techo tejado
    telhado toit dach крыша`,
  /** Something to touch or to meet, or a place that matters to the game's code. */
  marker: `door exit goal finish end portal teleport teleporter warp transition entrance checkpoint
    trigger sensor event camera cam button switch lever chest npc waypoint
    patrol route interact interaction interactive interactable dialog dialogue action info message sound music puerta
    porta salida saida porte sortie tur ausgang дверь`,
  /** A marker, unless the name says what fills it: `Collision areas`. */
  area: "zone area region room",
  /** With `area` it is an extent, and no wall: `Room bounds`. */
  extent: "bound boundary limite",
  /** A marker that may float in the air. */
  pickup: `coin gem diamond star fruit key item pickup collectible collectable powerup potion heart
    health gold treasure bonus crystal cherry apple ammo food moneda moeda llave chave estrella
    piece munze монеты 金币`,
  enemy: `enemy enemie mob monster boss zombie slime goblin skeleton goomba enemigo inimigo ennemi
    gegner nemici враги 敌人`,
  hazard: `hazard spike lava trap danger dangerous damage deadly death dead die kill hurt harm acid
    saw pit hole pincho pico espinho trampa peligro muerte piege stachel falle шипы лава`,
  water: `water river lake sea ocean pond agua rio lago eau wasser acqua woda вода 水`,
  ladder: `ladder climb climbable vine rope escalera escada echelle leiter drabina лестница 梯`,
  oneWay: `oneway semisolid jumpthrough jumpthru passthrough dropthrough fallthrough onesided`,
  player: `player hero protagonist avatar jugador jogador joueur spieler giocatore speler gracz oyuncu
    pemain heroe heroi personaje personagem игрок 玩家 プレイヤー 플레이어`,
  start: `start starting spawn begin beginning respawn inicio depart debut anfang inizio
    старт спавн 出生 起点`,
  /** It may stand for the player, where nothing else does. */
  entry: "spawner entry entrance entrada entree eingang character char",
  sideView: `platformer sidescroller sidescroll sideview scroller metroidvania gravity jump jumppad
    trampoline launchpad spring mario`,
  viewFromAbove: `topdown overworld rpg roguelike town village interior indoor zelda pokemon sokoban
    pacman tank farm npc villager`,
  /** Words that say nothing, but are joined to others: `wallslayer`, `startpoint`. */
  filler: `layer tile tileset object obj point pos position location place rect shape grid mask sheet
    set data is has can my game the`,
} as const;

export type Sense = keyof typeof VOCABULARY;

/** Words that turn the next one round. */
export const NEGATIONS: readonly string[] = [
  "no",
  "non",
  "not",
  "un",
  "without",
  "sin",
  "sem",
  "sans",
  "ohne",
  "nicht",
];
