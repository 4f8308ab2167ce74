<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Brief</name>
    <message>
        <source>At rest: a breath, a blink or a slight sway. No two frames are the same.</source>
        <translation>En reposo: una respiración, un parpadeo o un leve balanceo. No hay dos fotogramas iguales.</translation>
    </message>
    <message>
        <source>Runs toward the right and faces that way. The feet take turns.</source>
        <translation>Corre hacia la derecha y mira hacia ese lado. Los pies se alternan.</translation>
    </message>
    <message>
        <source>Runs toward the left and faces that way. Draw it anew, or flip each frame in its place; flipping the whole strip plays it backwards. An emblem must still read the right way round.</source>
        <translation>Corre hacia la izquierda y mira hacia ese lado. Dibújalo de nuevo o voltea cada fotograma en su lugar; si volteas toda la tira, se reproduce al revés. El emblema debe seguir leyéndose al derecho.</translation>
    </message>
    <message>
        <source>Raises a hand or paw in greeting and lowers it again. No motion marks.</source>
        <translation>Levanta una mano o pata para saludar y vuelve a bajarla. Sin marcas de movimiento.</translation>
    </message>
    <message>
        <source>Crouches, leaps, peaks, falls and lands where it started. The feet plainly leave the ground.</source>
        <translation>Se agacha, salta, llega arriba, cae y aterriza donde empezó. Los pies se despegan claramente del suelo.</translation>
    </message>
    <message>
        <source>Sags at a setback, and begins to recover. It may slump, but does not shrink.</source>
        <translation>Se desanima ante un revés y empieza a recuperarse. Puede encorvarse, pero no se encoge.</translation>
    </message>
    <message>
        <source>Looks to the viewer for an answer, more alert than at rest.</source>
        <translation>Mira al espectador esperando una respuesta, más atento que en reposo.</translation>
    </message>
    <message>
        <source>Busy at a task where it stands. This is not running on its feet.</source>
        <translation>Ocupado en una tarea sin moverse de su lugar. No se trata de correr.</translation>
    </message>
    <message>
        <source>Looks something over closely, with a lean or a tilt of the head.</source>
        <translation>Examina algo de cerca, inclinándose o ladeando la cabeza.</translation>
    </message>
    <message>
        <source>Thinks ahead, with its eyes turned up or aside.</source>
        <translation>Planea, con la mirada hacia arriba o hacia un lado.</translation>
    </message>
    <message>
        <source>The first resting frame, with only the mouth changed: shut, half open, open.</source>
        <translation>El primer fotograma de reposo, cambiando solo la boca: cerrada, entreabierta, abierta.</translation>
    </message>
    <message>
        <source>at ease, with a breath or a blink</source>
        <translation>en calma, con una respiración o un parpadeo</translation>
    </message>
    <message>
        <source>it has noticed something, and stands taller</source>
        <translation>ha notado algo y se yergue</translation>
    </message>
    <message>
        <source>it leans in and its feet bob, with no turn to the side</source>
        <translation>se inclina y sus pies suben y bajan, sin girar de lado</translation>
    </message>
    <message>
        <source>it strikes</source>
        <translation>golpea</translation>
    </message>
    <message>
        <source>the wind-up before a strike, bright and plainly dangerous</source>
        <translation>la preparación de un golpe, brillante y claramente peligrosa</translation>
    </message>
    <message>
        <source>whole, and worth gathering</source>
        <translation>entero y digno de recolectar</translation>
    </message>
    <message>
        <source>two or three frames of a blow landing, with chips flying</source>
        <translation>dos o tres fotogramas de un impacto, con astillas que saltan</translation>
    </message>
    <message>
        <source>what is left, duller and broken</source>
        <translation>lo que queda, más apagado y roto</translation>
    </message>
</context>
<context>
    <name>BuiltIn</name>
    <message>
        <source>SmolForge skin</source>
        <translation>Skin de SmolForge</translation>
    </message>
    <message>
        <source>Codex pet</source>
        <translation>Mascota de Codex</translation>
    </message>
    <message>
        <source>Clanker Code avatar</source>
        <translation>Avatar de Clanker Code</translation>
    </message>
    <message>
        <source>Flatland3 sprite</source>
        <translation>Sprite de Flatland3</translation>
    </message>
    <message>
        <source>Issue stone</source>
        <translation>Piedra de incidencias</translation>
    </message>
    <message>
        <source>Thunder drum</source>
        <translation>Tambor del trueno</translation>
    </message>
    <message>
        <source>Code anvil</source>
        <translation>Yunque del código</translation>
    </message>
    <message>
        <source>Branch signpost</source>
        <translation>Poste de ramas</translation>
    </message>
    <message>
        <source>Forge lantern</source>
        <translation>Farol de la forja</translation>
    </message>
    <message>
        <source>Site beacon</source>
        <translation>Baliza del sitio</translation>
    </message>
    <message>
        <source>Approval bell</source>
        <translation>Campana de aprobación</translation>
    </message>
    <message>
        <source>Transcript scroll</source>
        <translation>Pergamino de registros</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Sitios</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>OpenPets pet</source>
        <translation>Mascota de OpenPets</translation>
    </message>
    <message>
        <source>clawd-on-desk pet</source>
        <translation>Mascota de clawd-on-desk</translation>
    </message>
    <message>
        <source>hatch-pet pet</source>
        <translation>Mascota de hatch-pet</translation>
    </message>
</context>
<context>
    <name>Checklist</name>
    <message>
        <source>The same character throughout</source>
        <translation>Siempre el mismo personaje</translation>
    </message>
    <message>
        <source>The badge is readable</source>
        <translation>La insignia es legible</translation>
    </message>
    <message>
        <source>Faces three-quarter front right</source>
        <translation>Mira de tres cuartos a la derecha</translation>
    </message>
    <message>
        <source>Faces the way that it runs</source>
        <translation>Mira hacia donde corre</translation>
    </message>
    <message>
        <source>The feet take turns</source>
        <translation>Los pies se alternan</translation>
    </message>
    <message>
        <source>It is clear which state this is</source>
        <translation>Su estado se reconoce</translation>
    </message>
    <message>
        <source>Works, and does not run on its feet</source>
        <translation>Trabaja, no corre</translation>
    </message>
    <message>
        <source>No text, scenery, props or guide marks</source>
        <translation>Sin texto, decorado, accesorios ni guías</translation>
    </message>
    <message>
        <source>No glow, aura or translucent effect</source>
        <translation>Sin brillo, aura ni efectos translúcidos</translation>
    </message>
    <message>
        <source>Readable when small</source>
        <translation>Legible en pequeño</translation>
    </message>
    <message>
        <source>At true size, it looks different from the other states</source>
        <translation>Se distingue de otros estados a tamaño real</translation>
    </message>
    <message>
        <source>Moves in whole pixels</source>
        <translation>Se mueve en píxeles enteros</translation>
    </message>
    <message>
        <source>Only the mouth moves when it talks</source>
        <translation>Al hablar solo mueve la boca</translation>
    </message>
    <message>
        <source>Each tier looks more tired than the last</source>
        <translation>Sus niveles transmiten cansancio</translation>
    </message>
    <message>
        <source>Seen from above, not isometric or side-on</source>
        <translation>Visto desde arriba, no isométrico ni de lado</translation>
    </message>
    <message>
        <source>An NPC faces the front</source>
        <translation>Un NPC mira al frente</translation>
    </message>
    <message>
        <source>Drawn at the same scale as the other sprites</source>
        <translation>A la escala de los demás</translation>
    </message>
    <message>
        <source>The wind-up looks dangerous</source>
        <translation>Transmite peligro</translation>
    </message>
    <message>
        <source>No text, banding or shadow box</source>
        <translation>Sin texto, bandas ni recuadro de sombra</translation>
    </message>
    <message>
        <source>At 0° it looks up</source>
        <translation>A 0° mira hacia arriba</translation>
    </message>
    <message>
        <source>At 90° it looks to your right</source>
        <translation>A 90° mira a tu derecha</translation>
    </message>
    <message>
        <source>At 180° it looks down</source>
        <translation>A 180° mira hacia abajo</translation>
    </message>
    <message>
        <source>At 270° it looks to your left</source>
        <translation>A 270° mira a tu izquierda</translation>
    </message>
</context>
<context>
    <name>Fix</name>
    <message>
        <source>Remove the byte-order mark</source>
        <translation>Quitar la marca de orden de bytes</translation>
    </message>
    <message>
        <source>Store it as its extension says</source>
        <translation>Guardar según su extensión</translation>
    </message>
    <message>
        <source>Correct the version number</source>
        <translation>Corregir el número de versión</translation>
    </message>
    <message>
        <source>Add the render mode</source>
        <translation>Añadir el modo de renderizado</translation>
    </message>
    <message>
        <source>Clear the unused cells</source>
        <translation>Vaciar las celdas sin usar</translation>
    </message>
    <message>
        <source>Restore the run’s order</source>
        <translation>Restaurar el orden de la carrera</translation>
    </message>
    <message>
        <source>Remove the fringe</source>
        <translation>Quitar el halo</translation>
    </message>
    <message>
        <source>Erase specks</source>
        <translation>Borrar motas</translation>
    </message>
    <message>
        <source>Make each pixel solid or clear</source>
        <translation>Hacer cada píxel sólido o transparente</translation>
    </message>
    <message>
        <source>Even out the size</source>
        <translation>Igualar el tamaño</translation>
    </message>
    <message>
        <source>Snap to the baseline</source>
        <translation>Alinear con la línea base</translation>
    </message>
    <message>
        <source>Clear the hidden RGB</source>
        <translation>Borrar el RGB oculto</translation>
    </message>
    <message>
        <source>Add the missing clips, blank</source>
        <translation>Añadir en blanco los clips que faltan</translation>
    </message>
    <message>
        <source>Choose or hold frames to fit the row</source>
        <translation>Elegir o repetir fotogramas para ajustarse a la fila</translation>
    </message>
    <message>
        <source>Use the contract’s timing</source>
        <translation>Usar los tiempos del contrato</translation>
    </message>
    <message>
        <source>Keep the feet in one place</source>
        <translation>Mantener los pies en su sitio</translation>
    </message>
    <message>
        <source>Give the jump an arc</source>
        <translation>Dar un arco al salto</translation>
    </message>
    <message>
        <source>Move it onto the anchor</source>
        <translation>Moverlo al ancla</translation>
    </message>
    <message>
        <source>Fit it inside the safe bounds</source>
        <translation>Ajustarlo a los límites seguros</translation>
    </message>
    <message>
        <source>Move it in from the cell’s edge</source>
        <translation>Alejarlo del borde de la celda</translation>
    </message>
    <message>
        <source>Scale it to the usual height</source>
        <translation>Escalarlo a la altura habitual</translation>
    </message>
    <message>
        <source>Turn it the right way</source>
        <translation>Girarlo al lado correcto</translation>
    </message>
    <message>
        <source>Erase the glow</source>
        <translation>Borrar el resplandor</translation>
    </message>
    <message>
        <source>Erase the shadow</source>
        <translation>Borrar la sombra</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Bare atlas</source>
        <translation>Atlas suelto</translation>
    </message>
    <message>
        <source>Clanker Code avatar</source>
        <translation>Avatar de Clanker Code</translation>
    </message>
    <message>
        <source>Flatland3 sprites</source>
        <translation>Sprites de Flatland3</translation>
    </message>
    <message>
        <source>SmolForge package</source>
        <translation>Paquete de SmolForge</translation>
    </message>
    <message>
        <source>Codex pet</source>
        <translation>Mascota de Codex</translation>
    </message>
    <message>
        <source>Skinsmith project</source>
        <translation>Proyecto de Skinsmith</translation>
    </message>
</context>
<context>
    <name>KeyColour</name>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cian</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>pale</source>
        <translation>pálido</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Unreadable file</source>
        <translation>Archivo ilegible</translation>
    </message>
    <message>
        <source>A file is missing, empty, truncated, a Git LFS pointer or not an image.</source>
        <translation>Un archivo falta, está vacío o truncado, es un puntero de Git LFS o no es una imagen.</translation>
    </message>
    <message>
        <source>Wrong file format</source>
        <translation>Formato incorrecto</translation>
    </message>
    <message>
        <source>The image is animated, is in a format that the contract does not take, or is not what its extension says.</source>
        <translation>La imagen es animada, tiene un formato que el contrato no admite o no es lo que indica su extensión.</translation>
    </message>
    <message>
        <source>No transparency</source>
        <translation>Sin transparencia</translation>
    </message>
    <message>
        <source>Every pixel of the image is fully opaque.</source>
        <translation>Todos los píxeles de la imagen son totalmente opacos.</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Archivo demasiado grande</translation>
    </message>
    <message>
        <source>A file is past one of the limits on size and nesting.</source>
        <translation>Un archivo supera algún límite de tamaño o anidamiento.</translation>
    </message>
    <message>
        <source>Manifest cannot be read</source>
        <translation>Manifiesto mal formado</translation>
    </message>
    <message>
        <source>The manifest or the sidecar is not valid JSON or YAML.</source>
        <translation>El manifiesto o el archivo auxiliar está mal formado.</translation>
    </message>
    <message>
        <source>Byte-order mark</source>
        <translation>Marca de orden de bytes</translation>
    </message>
    <message>
        <source>The manifest starts with a byte-order mark.</source>
        <translation>El manifiesto empieza con una marca de orden de bytes (BOM).</translation>
    </message>
    <message>
        <source>Bad manifest key</source>
        <translation>Clave de manifiesto errónea</translation>
    </message>
    <message>
        <source>Path leads outside the skin</source>
        <translation>Ruta fuera de la skin</translation>
    </message>
    <message>
        <source>A path is absolute or leads out of the skin’s folder. It is never opened.</source>
        <translation>Una ruta es absoluta o sale de la carpeta de la skin. Nunca se abre.</translation>
    </message>
    <message>
        <source>Wrong atlas size</source>
        <translation>Tamaño de atlas erróneo</translation>
    </message>
    <message>
        <source>The image is not the size of the contract’s atlas.</source>
        <translation>La imagen no tiene el tamaño del atlas del contrato.</translation>
    </message>
    <message>
        <source>Sheet version is wrong or limited</source>
        <translation>Versión de la hoja errónea o limitada</translation>
    </message>
    <message>
        <source>The manifest’s version disagrees with the sheet’s height. Less severe: a correct version 2 sheet, which not every client loads.</source>
        <translation>La versión del manifiesto no concuerda con la altura de la hoja. Caso leve: una hoja de versión 2 correcta, que no todos los clientes cargan.</translation>
    </message>
    <message>
        <source>Art in an unused cell</source>
        <translation>Arte en celda sin usar</translation>
    </message>
    <message>
        <source>A cell after a row’s last frame has a visible pixel.</source>
        <translation>Una celda posterior al último fotograma de una fila tiene un píxel visible.</translation>
    </message>
    <message>
        <source>Empty frame</source>
        <translation>Fotograma vacío</translation>
    </message>
    <message>
        <source>A frame has almost no visible pixels.</source>
        <translation>Un fotograma casi no tiene píxeles visibles.</translation>
    </message>
    <message>
        <source>Background left in</source>
        <translation>Fondo sin quitar</translation>
    </message>
    <message>
        <source>Nearly every pixel of a frame is opaque, so its background is probably still there.</source>
        <translation>Casi todos los píxeles de un fotograma son opacos, así que probablemente conserva el fondo.</translation>
    </message>
    <message>
        <source>Hidden RGB</source>
        <translation>RGB oculto</translation>
    </message>
    <message>
        <source>A fully transparent pixel still holds a colour.</source>
        <translation>Un píxel totalmente transparente aún guarda un color.</translation>
    </message>
    <message>
        <source>Touches the cell edge</source>
        <translation>Toca el borde de la celda</translation>
    </message>
    <message>
        <source>Art lies on the outermost row or column of its cell.</source>
        <translation>Hay arte en la fila o columna más externa de su celda.</translation>
    </message>
    <message>
        <source>Outside the safe bounds</source>
        <translation>Fuera de la zona segura</translation>
    </message>
    <message>
        <source>A visible pixel lies outside the safe bounds.</source>
        <translation>Un píxel visible queda fuera de la zona segura.</translation>
    </message>
    <message>
        <source>Off the baseline</source>
        <translation>Fuera de la línea base</translation>
    </message>
    <message>
        <source>A grounded frame does not stand on the baseline.</source>
        <translation>Un fotograma apoyado en el suelo no pisa la línea base.</translation>
    </message>
    <message>
        <source>Off the anchor</source>
        <translation>Lejos del ancla</translation>
    </message>
    <message>
        <source>A standing clip’s feet are too far from the anchor. Less severe: a stray frame, or a jump that lands elsewhere.</source>
        <translation>Los pies de un clip de pie están demasiado lejos del ancla. Caso leve: un fotograma desviado o un salto que aterriza en otro lugar.</translation>
    </message>
    <message>
        <source>Unusual height</source>
        <translation>Altura inusual</translation>
    </message>
    <message>
        <source>The resting clip is too short or too tall, and its width does not explain it.</source>
        <translation>El clip de reposo es demasiado bajo o alto, y su ancho no lo explica.</translation>
    </message>
    <message>
        <source>Does not move</source>
        <translation>No se mueve</translation>
    </message>
    <message>
        <source>Wrong strip size</source>
        <translation>Tamaño de tira erróneo</translation>
    </message>
    <message>
        <source>A strip is not its frames side by side, or has too many of them.</source>
        <translation>Una tira no mide lo que sus fotogramas seguidos, o tiene demasiados.</translation>
    </message>
    <message>
        <source>Actions are missing</source>
        <translation>Faltan acciones</translation>
    </message>
    <message>
        <source>A profile that the package declares lacks an action. Less severe: a profile that it does not declare.</source>
        <translation>A un perfil declarado le falta una acción. Caso leve: a uno no declarado.</translation>
    </message>
    <message>
        <source>Rights not confirmed</source>
        <translation>Derechos sin confirmar</translation>
    </message>
    <message>
        <source>The package declares no licence, or nobody has confirmed the rights.</source>
        <translation>El paquete no declara licencia o nadie ha confirmado los derechos.</translation>
    </message>
    <message>
        <source>Clips guessed from file names</source>
        <translation>Clips deducidos de los nombres de archivo</translation>
    </message>
    <message>
        <source>There is no skin.json in Skinsmith’s format, so actions and timings are assumed.</source>
        <translation>No hay un skin.json en el dialecto de Skinsmith, así que las acciones y los tiempos se suponen.</translation>
    </message>
    <message>
        <source>Bad frame grid</source>
        <translation>Cuadrícula errónea</translation>
    </message>
    <message>
        <source>Bad animation</source>
        <translation>Animación errónea</translation>
    </message>
    <message>
        <source>Unknown fallback</source>
        <translation>Respaldo desconocido</translation>
    </message>
    <message>
        <source>More than one row</source>
        <translation>Más de una fila</translation>
    </message>
    <message>
        <source>A half-block avatar’s sheet is not a single strip.</source>
        <translation>La hoja de un avatar de medios bloques no es una sola tira.</translation>
    </message>
    <message>
        <source>Soft edges</source>
        <translation>Bordes suaves</translation>
    </message>
    <message>
        <source>A half-block frame has alpha other than 0 or 255.</source>
        <translation>Un fotograma de medios bloques tiene un alfa distinto de 0 y 255.</translation>
    </message>
    <message>
        <source>More than the mouth moves</source>
        <translation>Se mueve más que la boca</translation>
    </message>
    <message>
        <source>Talking changes pixels outside the mouth.</source>
        <translation>Al hablar cambian píxeles fuera de la boca.</translation>
    </message>
    <message>
        <source>States are missing</source>
        <translation>Faltan estados</translation>
    </message>
    <message>
        <source>A state or tier is missing, a name never plays, or the talking cycle is unusual.</source>
        <translation>Falta un estado o nivel, un nombre nunca se reproduce o el ciclo de habla es inusual.</translation>
    </message>
    <message>
        <source>Bad catalog entry</source>
        <translation>Entrada de catálogo errónea</translation>
    </message>
    <message>
        <source>An entry’s file is missing, or its id is repeated or differs from the sheet’s.</source>
        <translation>Falta el archivo de una entrada, o su id se repite o difiere del de la hoja.</translation>
    </message>
    <message>
        <source>Not in the catalog</source>
        <translation>No está en el catálogo</translation>
    </message>
    <message>
        <source>A sheet is not in the manifest. Less severe: a PNG that no sheet uses.</source>
        <translation>Una hoja no está en el manifiesto. Caso leve: un PNG que ninguna hoja usa.</translation>
    </message>
    <message>
        <source>Bad sheet id</source>
        <translation>Id de hoja erróneo</translation>
    </message>
    <message>
        <source>The id is not the file’s stem, or has characters outside a-z 0-9 _ . -</source>
        <translation>El id no es el nombre del archivo sin extensión, o tiene caracteres fuera de a-z 0-9 _ . -</translation>
    </message>
    <message>
        <source>Modes are missing or unused</source>
        <translation>Modos que faltan o no se usan</translation>
    </message>
    <message>
        <source>The sheet lacks a usual mode for its kind, or has one that no state reaches.</source>
        <translation>A la hoja le falta un modo habitual de su tipo, o tiene uno al que no llega ningún estado.</translation>
    </message>
    <message>
        <source>Wrong cell size</source>
        <translation>Tamaño de celda erróneo</translation>
    </message>
    <message>
        <source>A cell is not square, is not the sheet’s cell_size, or differs within its mode.</source>
        <translation>Una celda no es cuadrada, no mide el cell_size de la hoja o difiere dentro de su modo.</translation>
    </message>
    <message>
        <source>Not cut out</source>
        <translation>Sin recortar</translation>
    </message>
    <message>
        <source>A sprite that is drawn over the ground has an opaque or keyed background.</source>
        <translation>Un sprite que se dibuja sobre el suelo tiene un fondo opaco o de color clave.</translation>
    </message>
    <message>
        <source>Unconventional file name</source>
        <translation>Nombre de archivo atípico</translation>
    </message>
    <message>
        <source>A cell’s folder or file name is not the usual one.</source>
        <translation>Una celda no sigue la convención de carpetas y nombres.</translation>
    </message>
    <message>
        <source>Bad state mapping</source>
        <translation>Asignación de estados errónea</translation>
    </message>
    <message>
        <source>The game refuses a tile_id or sprite_modes. Less severe: a key or a name that it ignores.</source>
        <translation>El juego rechaza un tile_id o sprite_modes. Caso leve: una clave o un nombre que ignora.</translation>
    </message>
    <message>
        <source>Left run is mirrored</source>
        <translation>Carrera izquierda reflejada</translation>
    </message>
    <message>
        <source>The left run is the right run flipped, so a badge reads backwards. Less severe: the skin says that it has no emblem.</source>
        <translation>La carrera izquierda es la derecha volteada, así que la insignia se lee al revés. Caso leve: la skin indica que no tiene emblema.</translation>
    </message>
    <message>
        <source>Left run plays backwards</source>
        <translation>Carrera izquierda al revés</translation>
    </message>
    <message>
        <source>The left run is the right run flipped and in reverse order.</source>
        <translation>La carrera izquierda es la derecha volteada y en orden inverso.</translation>
    </message>
    <message>
        <source>Runs face one way</source>
        <translation>Carreras hacia un solo lado</translation>
    </message>
    <message>
        <source>Both runs face the same way.</source>
        <translation>Ambas carreras miran hacia el mismo lado.</translation>
    </message>
    <message>
        <source>Jump never lifts</source>
        <translation>El salto no despega</translation>
    </message>
    <message>
        <source>Two clips share the same art</source>
        <translation>Dos clips comparten el mismo arte</translation>
    </message>
    <message>
        <source>Two states share the same art.</source>
        <translation>Dos estados comparten el mismo arte.</translation>
    </message>
    <message>
        <source>The loop jumps</source>
        <translation>El bucle salta</translation>
    </message>
    <message>
        <source>Size jumps</source>
        <translation>Saltos de tamaño</translation>
    </message>
    <message>
        <source>Feet slide or bounce</source>
        <translation>Los pies resbalan o rebotan</translation>
    </message>
    <message>
        <source>Holds the idle pose</source>
        <translation>Mantiene la pose de reposo</translation>
    </message>
    <message>
        <source>A clip that stays on its last frame ends on what is really the idle pose.</source>
        <translation>Un clip que se queda en su último fotograma termina en lo que en realidad es la pose de reposo.</translation>
    </message>
    <message>
        <source>Colours drift</source>
        <translation>Colores desviados</translation>
    </message>
    <message>
        <source>Badge changes</source>
        <translation>La insignia cambia</translation>
    </message>
    <message>
        <source>The marked badge is missing, flipped or rescaled in a frame.</source>
        <translation>La insignia marcada falta, está volteada o cambia de tamaño en un fotograma.</translation>
    </message>
    <message>
        <source>Fringe round the edge</source>
        <translation>Halo en el borde</translation>
    </message>
    <message>
        <source>Detached pixels</source>
        <translation>Píxeles sueltos</translation>
    </message>
    <message>
        <source>Pixels float apart from the body: sparkles, marks or a sliver of the next frame.</source>
        <translation>Hay píxeles separados del cuerpo: destellos, marcas o un trozo del fotograma siguiente.</translation>
    </message>
    <message>
        <source>Shadow in the art</source>
        <translation>Sombra incluida en el arte</translation>
    </message>
    <message>
        <source>A floor or contact shadow is part of the art.</source>
        <translation>Un suelo o una sombra de contacto forma parte del arte.</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Costura</translation>
    </message>
    <message>
        <source>Terrain does not wrap, judged against its own texture.</source>
        <translation>El terreno no empalma, a juzgar por su propia textura.</translation>
    </message>
    <message>
        <source>Uneven terrain</source>
        <translation>Terreno desigual</translation>
    </message>
    <message>
        <source>Terrain has one central feature, or does not fill its cell.</source>
        <translation>El terreno tiene un único rasgo central o no llena su celda.</translation>
    </message>
    <message>
        <source>Not at the bottom centre</source>
        <translation>No está abajo en el centro</translation>
    </message>
    <message>
        <source>A cut-out is far from the bottom centre. Less severe: it has no margin to stretch into.</source>
        <translation>Un recorte está lejos del centro inferior. Caso leve: no tiene margen para estirarse.</translation>
    </message>
    <message>
        <source>A key is missing, repeated, of the wrong type or out of range. Less severe: a key that no client reads in a version 2 pet.</source>
        <translation>Falta una clave, o está repetida, es de otro tipo o queda fuera de rango. Caso leve: una clave que ningún cliente lee en una mascota de la versión 2.</translation>
    </message>
    <message>
        <source>The runtime refuses the manifest’s frame grid. Less severe: a version 2 pet.</source>
        <translation>El entorno de ejecución rechaza la cuadrícula de fotogramas del manifiesto. Caso leve: una mascota de la versión 2.</translation>
    </message>
    <message>
        <source>An animation has no frames, an index past the grid or a bad frame rate. Less severe: a version 2 pet.</source>
        <translation>Una animación no tiene fotogramas, o tiene un índice fuera de la cuadrícula o una velocidad no válida. Caso leve: una mascota de la versión 2.</translation>
    </message>
    <message>
        <source>An animation’s fallback names no animation. Less severe: a version 2 pet.</source>
        <translation>El fallback de una animación no nombra ninguna animación. Caso leve: una mascota de la versión 2.</translation>
    </message>
    <message>
        <source>Clip is missing</source>
        <translation>Falta un clip</translation>
    </message>
    <message>
        <source>A project lacks one of the contract’s clips.</source>
        <translation>Al proyecto le falta uno de los clips del contrato.</translation>
    </message>
    <message>
        <source>Clip does not fit its row</source>
        <translation>El clip no cabe en su fila</translation>
    </message>
    <message>
        <source>A project’s clip has more or fewer frames than its row in an atlas. Less severe: it is too long for a package’s strip.</source>
        <translation>Un clip del proyecto tiene más o menos fotogramas que su fila en un atlas. Caso menor: es demasiado largo para la tira de un paquete.</translation>
    </message>
    <message>
        <source>Timing will change</source>
        <translation>Los tiempos cambiarán</translation>
    </message>
    <message>
        <source>A project’s clip has timing that an atlas cannot keep. Less severe: an avatar would round it.</source>
        <translation>Un clip del proyecto tiene tiempos que un atlas no puede conservar. Caso menor: un avatar los redondearía.</translation>
    </message>
    <message>
        <source>Clip has no row</source>
        <translation>El clip no tiene fila</translation>
    </message>
    <message>
        <source>A project has a clip that its exported atlas will leave out.</source>
        <translation>El proyecto tiene un clip que quedará fuera del atlas exportado.</translation>
    </message>
    <message>
        <source>Faces the wrong way</source>
        <translation>Orientado al revés</translation>
    </message>
    <message>
        <source>The two runs are exchanged, or a standing clip is turned the other way from idle.</source>
        <translation>Las dos carreras están intercambiadas, o un clip de pie está orientado al revés que el de reposo.</translation>
    </message>
    <message>
        <source>Legs do not move</source>
        <translation>Las piernas no se mueven</translation>
    </message>
    <message>
        <source>A run’s legs never change, on a body that has legs.</source>
        <translation>El cuerpo tiene piernas, pero no cambian durante una carrera.</translation>
    </message>
    <message>
        <source>Runs instead of working</source>
        <translation>Corre en vez de trabajar</translation>
    </message>
    <message>
        <source>The work clip runs on its feet.</source>
        <translation>En el clip de trabajo, el personaje corre.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>A translucent aura surrounds the body.</source>
        <translation>Un aura translúcida rodea el cuerpo.</translation>
    </message>
    <message>
        <source>Looks the wrong way</source>
        <translation>Mira hacia donde no debe</translation>
    </message>
    <message>
        <source>Look poses jump</source>
        <translation>Las poses de mirada saltan</translation>
    </message>
    <message>
        <source>The size or the place jumps between two neighbouring look directions. Less severe: only the pose does.</source>
        <translation>El tamaño o la posición salta entre dos direcciones de mirada vecinas. Caso leve: solo salta la pose.</translation>
    </message>
    <message>
        <source>Every frame of the resting clip is identical. Less severe: any other clip, or a clip of one frame.</source>
        <translation>Todos los fotogramas del clip de reposo son idénticos. Caso leve: cualquier otro clip, o un clip de un solo fotograma.</translation>
    </message>
    <message>
        <source>Cut off flat</source>
        <translation>Cortado en recto</translation>
    </message>
    <message>
        <source>The look poses are out of order, opposite directions look alike, or one is the neutral pose. Less severe: they seem out of order, but hardly differ.</source>
        <translation>Las poses de mirada están desordenadas, las direcciones opuestas se parecen o una es la pose neutra. Caso leve: parecen desordenadas, pero apenas difieren.</translation>
    </message>
    <message>
        <source>Over the size budget</source>
        <translation>Supera el límite de tamaño</translation>
    </message>
    <message>
        <source>A skin’s files are larger than its gallery allows.</source>
        <translation>Los archivos de una skin ocupan más de lo que permite su galería.</translation>
    </message>
    <message>
        <source>Wrong files</source>
        <translation>Archivos incorrectos</translation>
    </message>
    <message>
        <source>A skin’s folder lacks a file that its gallery requires, or has one that it does not allow.</source>
        <translation>A la carpeta de una skin le falta un archivo que exige su galería, o tiene uno que no permite.</translation>
    </message>
    <message>
        <source>Id differs from the folder</source>
        <translation>El id difiere de la carpeta</translation>
    </message>
    <message>
        <source>The gallery wants a skin’s id to be its folder’s name.</source>
        <translation>La galería exige que el id de una skin sea el nombre de su carpeta.</translation>
    </message>
    <message>
        <source>Copy of another skin</source>
        <translation>Copia de otra skin</translation>
    </message>
    <message>
        <source>Another skin in the gallery has the same art, or nearly.</source>
        <translation>Otra skin de la galería tiene el mismo dibujo, o casi.</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>Sin aprobar</translation>
    </message>
    <message>
        <source>With --require-approval, a clip has no verdict, a stale one, or needs changes.</source>
        <translation>Con --require-approval, un clip no tiene veredicto, lo tiene caducado o necesita cambios.</translation>
    </message>
    <message>
        <source>Credits disagree</source>
        <translation>Los créditos no coinciden</translation>
    </message>
    <message>
        <source>A pet’s submission.json cannot be read, or names another author or licence than its manifest.</source>
        <translation>El submission.json de una mascota no se puede leer, o indica otro autor u otra licencia que su manifiesto.</translation>
    </message>
    <message>
        <source>Settings changed</source>
        <translation>Ajustes modificados</translation>
    </message>
    <message>
        <source>With --since, the branch changes the gallery’s settings or its contract.</source>
        <translation>Con --since, la rama cambia los ajustes de la galería o su contrato.</translation>
    </message>
    <message>
        <source>A detail changes</source>
        <translation>Cambia un detalle</translation>
    </message>
    <message>
        <source>A part of the character is missing, has another colour or is on the other side, and the pose does not explain it. Less severe: a slight change.</source>
        <translation>Una parte del personaje falta, tiene otro color o está al otro lado, y la pose no lo explica. Menos grave: un cambio leve.</translation>
    </message>
    <message>
        <source>Prop in the art</source>
        <translation>Objeto en el dibujo</translation>
    </message>
    <message>
        <source>An object, a speech bubble or scenery touches the body in some clips only. Less severe: in a pose that is unlike idle.</source>
        <translation>Un objeto, un bocadillo o un decorado toca el cuerpo solo en algunos clips. Menos grave: en una pose muy distinta de idle.</translation>
    </message>
    <message>
        <source>Character faces left</source>
        <translation>El personaje mira a la izquierda</translation>
    </message>
    <message>
        <source>The whole character faces left, where the contract wants front-right.</source>
        <translation>Todo el personaje mira a la izquierda, y el contrato pide que mire al frente y a la derecha.</translation>
    </message>
    <message>
        <source>The edge has a chroma-key or white halo that the body’s own colours do not explain. Less severe: a slight or very dark one.</source>
        <translation>El borde tiene un halo de croma o blanco que los colores del cuerpo no explican. Menos grave: uno leve o muy oscuro.</translation>
    </message>
    <message>
        <source>Hole in the body</source>
        <translation>Agujero en el cuerpo</translation>
    </message>
    <message>
        <source>A patch inside the body is see-through, or the body turns translucent. A real gap, as under an arm, is no fault.</source>
        <translation>Una zona dentro del cuerpo es transparente, o el cuerpo se vuelve translúcido. Un hueco real, como bajo un brazo, no es un fallo.</translation>
    </message>
    <message>
        <source>The feet of a standing clip do not stay in one place. Less severe: by little.</source>
        <translation>Los pies de un clip de pie no se quedan en su sitio. Menos grave: por poco.</translation>
    </message>
    <message>
        <source>The jump’s body hardly rises. Tucking the feet, or a change of size, is no lift.</source>
        <translation>El cuerpo apenas sube en el salto. Encoger los pies o cambiar de tamaño no es subir.</translation>
    </message>
    <message>
        <source>Jump lands elsewhere</source>
        <translation>El salto cae en otro sitio</translation>
    </message>
    <message>
        <source>The jump ends well above or below where idle stands.</source>
        <translation>El salto acaba muy por encima o por debajo de donde está idle.</translation>
    </message>
    <message>
        <source>The step from the last frame to the first is far larger than the loop’s other steps. Less severe: in the clip for failing.</source>
        <translation>El paso del último fotograma al primero es mucho mayor que los demás pasos del bucle. Menos grave: en el clip de fallo.</translation>
    </message>
    <message>
        <source>The colours of a frame or a clip drift from those of the rest. Less severe: by little.</source>
        <translation>Los colores de un fotograma o un clip se apartan de los del resto. Menos grave: por poco.</translation>
    </message>
    <message>
        <source>The body changes size between frames or clips, beyond what the pose explains. Less severe: by little.</source>
        <translation>El cuerpo cambia de tamaño entre fotogramas o clips más de lo que explica la pose. Menos grave: por poco.</translation>
    </message>
    <message>
        <source>The body is cut off along a straight line inside the cell. Less severe: an edge that has an outline.</source>
        <translation>El cuerpo está cortado en línea recta dentro de la celda. Menos grave: un borde que tiene contorno.</translation>
    </message>
    <message>
        <source>A pose strains a part</source>
        <translation>Una pose fuerza una parte</translation>
    </message>
    <message>
        <source>A puppet’s pose stretches, folds or tears a part.</source>
        <translation>Una pose de la marioneta estira, pliega o desgarra una parte.</translation>
    </message>
    <message>
        <source>The runtime asks more of the manifest</source>
        <translation>El programa pide más del manifiesto</translation>
    </message>
    <message>
        <source>A key is missing, too long or not as this runtime wants it.</source>
        <translation>Falta una clave, es demasiado larga o no es como la quiere este programa.</translation>
    </message>
    <message>
        <source>No neutral pose</source>
        <translation>Sin pose neutra</translation>
    </message>
    <message>
        <source>A version 2 sheet leaves its neutral cell empty.</source>
        <translation>Una hoja de versión 2 deja vacía su celda neutra.</translation>
    </message>
</context>
<context>
    <name>skinsmith::AgentSession</name>
    <message>
        <source>The runtime would refuse this avatar, and play none of it. See the findings.</source>
        <translation>El entorno de ejecución rechazaría este avatar y no reproduciría nada. Consulta los hallazgos.</translation>
    </message>
    <message>
        <source>%1 is a one-shot and has ended, so %2 plays.</source>
        <translation>%1 se reproduce una sola vez y ya terminó, así que se reproduce %2.</translation>
    </message>
    <message>
        <source>Showing %1 from the timeline. Pick a state to follow the runtime.</source>
        <translation>Se muestra %1 desde la línea de tiempo. Elige un estado para seguir al entorno de ejecución.</translation>
    </message>
    <message>
        <source>Sound takes priority over %1: %2</source>
        <translation>El sonido prevalece sobre %1: %2</translation>
    </message>
    <message>
        <source>Plan mode takes priority over %1: %2</source>
        <translation>El modo plan prevalece sobre %1: %2</translation>
    </message>
    <message>
        <source>Mark the mouth</source>
        <translation>Marcar la boca</translation>
    </message>
</context>
<context>
    <name>skinsmith::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>skinsmith::BeforeAfterView</name>
    <message>
        <source>Before and after</source>
        <translation>Antes y después</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
</context>
<context>
    <name>skinsmith::BriefDialog</name>
    <message>
        <source>Write a Brief</source>
        <translation>Redactar un encargo</translation>
    </message>
    <message>
        <source>For an artist or an image model. Skinsmith sends it nowhere.</source>
        <translation>Para un artista o un modelo de imágenes. Skinsmith no lo envía a ningún lugar.</translation>
    </message>
    <message>
        <source>Save with Its Guide…</source>
        <translation>Guardar con su guía…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Add what was found in the open skin, for a retry</source>
        <translation>Añadir lo hallado en la skin abierta, para otro intento</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Encargo</translation>
    </message>
    <message>
        <source>Copy the Text</source>
        <translation>Copiar el texto</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Also save a board of the sample acting each row</source>
        <translation>Guardar también una lámina del ejemplo interpretando cada fila</translation>
    </message>
    <message>
        <source>Ask only for a model sheet, to animate as a puppet</source>
        <translation>Pedir solo una hoja de modelo, para animarla como marioneta</translation>
    </message>
</context>
<context>
    <name>skinsmith::Canvas</name>
    <message>
        <source>Frame view</source>
        <translation>Vista de fotograma</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) with hidden RGB</source>
        <translation>
            <numerusform>%Ln píxel con RGB oculto</numerusform>
            <numerusform>%Ln píxeles con RGB oculto</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: not on this frame</source>
        <translation>%1: no en este fotograma</translation>
    </message>
    <message>
        <source>%1 (Esc clears)</source>
        <translation>%1 (Esc lo quita)</translation>
    </message>
    <message>
        <source>Feet from the anchor: %1, %2</source>
        <translation>Pies respecto al ancla: %1, %2</translation>
    </message>
    <message>
        <source>The view is mirrored or turned. The art is not changed.</source>
        <translation>La vista está reflejada o girada. El dibujo no cambia.</translation>
    </message>
</context>
<context>
    <name>skinsmith::CanvasInspector</name>
    <message>
        <source>Onion skin</source>
        <translation>Papel cebolla</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Guías</translation>
    </message>
    <message>
        <source> before</source>
        <translation> antes</translation>
    </message>
    <message>
        <source> after</source>
        <translation> después</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Show ghosts across the loop’s end</source>
        <translation>Dar la vuelta al bucle</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Fijado: %1</translation>
    </message>
    <message>
        <source>Pin a frame to compare across clips</source>
        <translation>Fija un fotograma para comparar</translation>
    </message>
    <message>
        <source>Safe bounds</source>
        <translation>Zona segura</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Línea base</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>Height range</source>
        <translation>Franja de altura</translation>
    </message>
    <message>
        <source>Contact points</source>
        <translation>Puntos de contacto</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>Damero</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Choose the custom backdrop…</source>
        <translation>Elegir un fondo propio…</translation>
    </message>
    <message>
        <source>Ghosts before</source>
        <translation>Fantasmas anteriores</translation>
    </message>
    <message>
        <source>Ghosts after</source>
        <translation>Fantasmas posteriores</translation>
    </message>
    <message>
        <source>A cut-out stands on its bottom centre, and has no other guide.</source>
        <translation>Un recorte se apoya en su centro inferior y no tiene más guías.</translation>
    </message>
    <message>
        <source>A tile fills its cell, and has no guides.</source>
        <translation>Una baldosa llena su celda y no tiene guías.</translation>
    </message>
    <message>
        <source>The contract’s guides are hidden, because this frame is not one of its cells.</source>
        <translation>Las guías del contrato están ocultas porque este fotograma no es una de sus celdas.</translation>
    </message>
    <message>
        <source>Faint guides are not enforced by %1.</source>
        <translation>%1 no exige las guías tenues.</translation>
    </message>
    <message>
        <source>Under the art</source>
        <translation>Bajo el dibujo</translation>
    </message>
    <message>
        <source>Over the art</source>
        <translation>Sobre el dibujo</translation>
    </message>
    <message>
        <source>As outlines</source>
        <translation>Como contornos</translation>
    </message>
    <message>
        <source>Onion skin style</source>
        <translation>Estilo del papel cebolla</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
</context>
<context>
    <name>skinsmith::CarryBoard</name>
    <message>
        <source>Chosen frame</source>
        <translation>Fotograma elegido</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Leave Alone</source>
        <translation>No tocar</translation>
    </message>
    <message>
        <source>Carry Again</source>
        <translation>Llevar de nuevo</translation>
    </message>
    <message>
        <source>Carried frames</source>
        <translation>Fotogramas con el cambio</translation>
    </message>
    <message>
        <source>As it looks</source>
        <translation>Según su aspecto</translation>
    </message>
    <message>
        <source>As paint</source>
        <translation>Como pintura</translation>
    </message>
    <message>
        <source>As a recolouring</source>
        <translation>Como cambio de color</translation>
    </message>
    <message>
        <source>Carry it</source>
        <translation>Llevarlo</translation>
    </message>
    <message>
        <source>Paint keeps its own shape. A recolouring fills the same garment in each frame, and keeps its shading.</source>
        <translation>La pintura conserva su forma. Un cambio de color cubre la misma prenda en cada fotograma y conserva su sombreado.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>skinsmith::CarrySession</name>
    <message>
        <source>Carry to the Cli&amp;p</source>
        <translation>Llevar al cli&amp;p</translation>
    </message>
    <message>
        <source>Carr&amp;y to the Skin</source>
        <translation>Llevar a toda la s&amp;kin</translation>
    </message>
    <message>
        <source>Check the Carried &amp;Frames</source>
        <translation>Revisar los &amp;fotogramas con el cambio</translation>
    </message>
    <message>
        <source>Stop Carry&amp;ing</source>
        <translation>De&amp;jar de llevar</translation>
    </message>
    <message>
        <source>Carr&amp;y the Selection to Every Frame</source>
        <translation>Llevar la selección a todos los fotogramas</translation>
    </message>
    <message>
        <source>Stop carrying</source>
        <translation>Dejar de llevar</translation>
    </message>
    <message>
        <source>This layer is not carried.</source>
        <translation>Esta capa no se lleva a otros fotogramas.</translation>
    </message>
    <message>
        <source>The skin changed meanwhile, so nothing was carried. Try again.</source>
        <translation>La skin cambió mientras tanto, así que no se llevó nada. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>There is nothing to carry. Paint, recolour or erase something in this frame first.</source>
        <translation>No hay nada que llevar. Primero pinta, recolorea o borra algo en este fotograma.</translation>
    </message>
    <message>
        <source>Carrying…</source>
        <translation>Llevando…</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Llevar</translation>
    </message>
    <message>
        <source>Selected in %1 of %2 frames.</source>
        <translation>Seleccionado en %1 de %2 fotogramas.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Alfiler</translation>
    </message>
    <message>
        <source>Leave the frame alone</source>
        <translation>No tocar el fotograma</translation>
    </message>
    <message>
        <source>It is now part of the puppet, and so is in every frame.</source>
        <translation>Ahora es parte de la marioneta, así que está en todos los fotogramas.</translation>
    </message>
</context>
<context>
    <name>skinsmith::CatalogBrowser</name>
    <message>
        <source>Sheets</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the sheets</source>
        <translation>Buscar en las hojas</translation>
    </message>
    <message>
        <source>Search by id, kind or mode</source>
        <translation>Buscar por id, tipo o modo</translation>
    </message>
    <message>
        <source>No sheet matches.</source>
        <translation>Ninguna hoja coincide.</translation>
    </message>
</context>
<context>
    <name>skinsmith::CatalogModel</name>
    <message>
        <source>not checked yet</source>
        <translation>aún sin comprobar</translation>
    </message>
    <message>
        <source>Unknown kind</source>
        <translation>De tipo desconocido</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>skinsmith::ChangeList</name>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>New findings</source>
        <translation>Hallazgos nuevos</translation>
    </message>
    <message>
        <source>Findings that are gone</source>
        <translation>Hallazgos que ya no están</translation>
    </message>
    <message>
        <source>Only hidden RGB changed</source>
        <translation>Solo cambió el RGB oculto</translation>
    </message>
</context>
<context>
    <name>skinsmith::ChecklistPanel</name>
    <message>
        <source>Checklist</source>
        <translation>Lista de control</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Revisor</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your name is saved with your verdicts and notes. You can leave it empty.</source>
        <translation>Se guarda en el archivo auxiliar con lo que digas. Puede quedar vacío.</translation>
    </message>
    <message>
        <source>%1 has no checklist</source>
        <translation>%1 no tiene lista de control</translation>
    </message>
    <message>
        <source>Checklist for %1</source>
        <translation>Lista de control de %1</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation>No se aplica</translation>
    </message>
</context>
<context>
    <name>skinsmith::ClipList</name>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiado</translation>
    </message>
</context>
<context>
    <name>skinsmith::ClipModel</name>
    <message>
        <source>not checked</source>
        <translation>sin comprobar</translation>
    </message>
</context>
<context>
    <name>skinsmith::ColourField</name>
    <message>
        <source>Colour picker</source>
        <translation>Selector de color</translation>
    </message>
</context>
<context>
    <name>skinsmith::ColourPanel</name>
    <message>
        <source>The left button draws with the front colour, and the right with the one behind</source>
        <translation>El botón izquierdo dibuja con el color frontal, y el derecho, con el de atrás</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Recent colours</source>
        <translation>Colores recientes</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Show the Skin’s Own Colours</source>
        <translation>Mostrar los colores de la skin</translation>
    </message>
    <message>
        <source>Import a Palette…</source>
        <translation>Importar paleta…</translation>
    </message>
    <message>
        <source>Export the Palette…</source>
        <translation>Exportar paleta…</translation>
    </message>
    <message>
        <source>The skin’s colours</source>
        <translation>Colores de la skin</translation>
    </message>
    <message>
        <source>Imported palette</source>
        <translation>Paleta importada</translation>
    </message>
</context>
<context>
    <name>skinsmith::CommandPicker</name>
    <message>
        <source>Find a command</source>
        <translation>Buscar un comando</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
</context>
<context>
    <name>skinsmith::ComparePage</name>
    <message>
        <source>Compare this skin with</source>
        <translation>Comparar esta skin con</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Alternar</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>Deslizar</translation>
    </message>
    <message>
        <source>Onion</source>
        <translation>Superponer</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>How to compare</source>
        <translation>Cómo comparar</translation>
    </message>
    <message>
        <source>How to compare  (D goes to the next way)</source>
        <translation>Cómo comparar  (D pasa al modo siguiente)</translation>
    </message>
    <message>
        <source>Flip (F)</source>
        <translation>Alternar (F)</translation>
    </message>
    <message>
        <source>How much of the earlier version shows</source>
        <translation>Cuánto se ve de la versión anterior</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
</context>
<context>
    <name>skinsmith::CompareSession</name>
    <message>
        <source>the files on the disk</source>
        <translation>los archivos del disco</translation>
    </message>
    <message>
        <source>git’s %1</source>
        <translation>%1 de git</translation>
    </message>
</context>
<context>
    <name>skinsmith::CompareView</name>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Antes: %1</translation>
    </message>
    <message>
        <source>Before: no such frame in %1</source>
        <translation>Antes: sin ese fotograma en %1</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Now: removed</source>
        <translation>Ahora: eliminado</translation>
    </message>
    <message>
        <source>Blue was added, orange removed, pink changed</source>
        <translation>Azul: añadido; naranja: eliminado; rosa: cambiado</translation>
    </message>
</context>
<context>
    <name>skinsmith::CompassView</name>
    <message>
        <source>Look directions</source>
        <translation>Direcciones de mirada</translation>
    </message>
</context>
<context>
    <name>skinsmith::ContactSheetView</name>
    <message>
        <source>Contact sheet</source>
        <translation>Hoja de contactos</translation>
    </message>
</context>
<context>
    <name>skinsmith::ContractPicker</name>
    <message>
        <source>Contract</source>
        <translation>Contrato</translation>
    </message>
    <message>
        <source>The contract that the skin is checked against</source>
        <translation>El contrato con el que se valida la skin</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Load a contract…</source>
        <translation>Cargar contrato…</translation>
    </message>
    <message>
        <source>%1 (auto)</source>
        <translation>%1 (auto)</translation>
    </message>
</context>
<context>
    <name>skinsmith::ConvertDialog</name>
    <message>
        <source>No pixel is changed and no frame is invented. Whatever cannot be carried over is listed afterwards.</source>
        <translation>No se cambia ningún píxel ni se inventa ningún fotograma. Lo que no se pueda trasladar se indica al final.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Badge</source>
        <translation>Insignia</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Sin indicar</translation>
    </message>
    <message>
        <source>An emblem</source>
        <translation>Un emblema</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The owner has confirmed this licence</source>
        <translation>El titular confirmó esta licencia</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>Derechos</translation>
    </message>
    <message>
        <source>Also write a version 1 copy, for terminals</source>
        <translation>Escribir también una copia de versión 1, para terminales</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
</context>
<context>
    <name>skinsmith::CutOutDialog</name>
    <message>
        <source>Check the Cut-out</source>
        <translation>Revisar el recorte</translation>
    </message>
    <message>
        <source>What is dimmed is left out. Draw a stroke over a patch to keep or remove it, or across a gap in the outline to close it.</source>
        <translation>Lo atenuado se deja fuera. Traza sobre una zona para conservarla o quitarla, o sobre un hueco del contorno para cerrarlo.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>Trazo</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Usarlo</translation>
    </message>
</context>
<context>
    <name>skinsmith::CutOutView</name>
    <message>
        <source>The cut-out</source>
        <translation>El recorte</translation>
    </message>
</context>
<context>
    <name>skinsmith::DesktopPet</name>
    <message>
        <source>Desktop pet</source>
        <translation>Mascota de escritorio</translation>
    </message>
    <message>
        <source>A Day of Work</source>
        <translation>Un día de trabajo</translation>
    </message>
    <message>
        <source>%1 px Wide</source>
        <translation>%1 px de ancho</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>skinsmith::DocumentTabs</name>
    <message>
        <source>Open skins</source>
        <translation>Skins abiertas</translation>
    </message>
</context>
<context>
    <name>skinsmith::DrawCommands</name>
    <message>
        <source>Load a Reference Image…</source>
        <translation>Cargar imagen de referencia…</translation>
    </message>
    <message>
        <source>Reference Opacity…</source>
        <translation>Opacidad de la referencia…</translation>
    </message>
    <message>
        <source>Remove the Reference</source>
        <translation>Quitar la referencia</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>New Skin</source>
        <translation>Nueva skin</translation>
    </message>
    <message>
        <source>It is written at once, and opens ready to draw in.</source>
        <translation>Se guarda de inmediato y se abre lista para dibujar.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Blank frames</source>
        <translation>Fotogramas en blanco</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>El ejemplo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Same as the folder’s name</source>
        <translation>Igual que el nombre de la carpeta</translation>
    </message>
    <message>
        <source>This format has no name but its file’s.</source>
        <translation>Este formato no tiene más nombre que el de su archivo.</translation>
    </message>
    <message>
        <source>Load a Reference Image</source>
        <translation>Cargar imagen de referencia</translation>
    </message>
    <message>
        <source>Images (*.png *.webp *.jpg *.jpeg *.gif *.bmp);;All files (*)</source>
        <translation>Imágenes (*.png *.webp *.jpg *.jpeg *.gif *.bmp);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import a Palette</source>
        <translation>Importar paleta</translation>
    </message>
    <message>
        <source>GIMP palettes (*.gpl);;All files (*)</source>
        <translation>Paletas de GIMP (*.gpl);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The palette has no colours yet.</source>
        <translation>La paleta aún no tiene colores.</translation>
    </message>
    <message>
        <source>Export the Palette</source>
        <translation>Exportar paleta</translation>
    </message>
    <message>
        <source>GIMP palettes (*.gpl)</source>
        <translation>Paletas de GIMP (*.gpl)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>New Skin Files…</source>
        <translation>Nuevos archivos de skin…</translation>
    </message>
</context>
<context>
    <name>skinsmith::DrawInput</name>
    <message>
        <source>Nudge</source>
        <translation>Desplazar</translation>
    </message>
</context>
<context>
    <name>skinsmith::DrawSession</name>
    <message numerus="yes">
        <source>%Ln pixel(s) would be lost outside the cell. Move back, or undo.</source>
        <translation>
            <numerusform>Se perdería %Ln píxel fuera de la celda. Vuelve atrás o deshaz.</numerusform>
            <numerusform>Se perderían %Ln píxeles fuera de la celda. Vuelve atrás o deshaz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n frame(s) changed</source>
        <translation>
            <numerusform>%1: %n fotograma cambiado</numerusform>
            <numerusform>%1: %n fotogramas cambiados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n frame(s))</source>
        <translation>
            <numerusform>%1 (%n fotograma)</numerusform>
            <numerusform>%1 (%n fotogramas)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skinsmith::ExportCommands</name>
    <message>
        <source>Export the Con&amp;tact Sheet…</source>
        <translation>Exportar &amp;hoja de contactos…</translation>
    </message>
    <message>
        <source>&amp;Export the Stage…</source>
        <translation>&amp;Exportar escenario…</translation>
    </message>
    <message>
        <source>&amp;Copy the Stage</source>
        <translation>&amp;Copiar escenario</translation>
    </message>
    <message>
        <source>Export E&amp;very Clip…</source>
        <translation>Exportar &amp;todos los clips…</translation>
    </message>
    <message>
        <source>Export &amp;Many Skins on This Stage…</source>
        <translation>Exportar &amp;varias skins en este escenario…</translation>
    </message>
    <message>
        <source>Export a Board of the P&amp;rops…</source>
        <translation>Exportar lámina de &amp;accesorios…</translation>
    </message>
    <message>
        <source>&amp;Save the Set-up as a Preset…</source>
        <translation>&amp;Guardar como preajuste…</translation>
    </message>
    <message>
        <source>&amp;Load a Preset…</source>
        <translation>Cargar p&amp;reajuste…</translation>
    </message>
    <message>
        <source>Load a Stage &amp;Pack…</source>
        <translation>Cargar &amp;pack de escenario…</translation>
    </message>
    <message>
        <source>Use the &amp;Built-in Pack</source>
        <translation>Usar el pack &amp;integrado</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Export many…</source>
        <translation>Exportar varias…</translation>
    </message>
    <message>
        <source>Save preset…</source>
        <translation>Guardar preajuste…</translation>
    </message>
    <message>
        <source>Load preset…</source>
        <translation>Cargar preajuste…</translation>
    </message>
    <message>
        <source>Load pack…</source>
        <translation>Cargar pack…</translation>
    </message>
    <message>
        <source>Export the Contact Sheet</source>
        <translation>Exportar hoja de contactos</translation>
    </message>
    <message>
        <source>Export a Board of the Props</source>
        <translation>Exportar lámina de accesorios</translation>
    </message>
    <message>
        <source>Copied the stage, %1</source>
        <translation>Escenario copiado, %1</translation>
    </message>
    <message>
        <source>Load a Stage Pack</source>
        <translation>Cargar pack de escenario</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Not written: end the name in .png.</source>
        <translation>No se guardó: el nombre debe terminar en .png.</translation>
    </message>
    <message>
        <source>Export the Stage</source>
        <translation>Exportar escenario</translation>
    </message>
    <message>
        <source>A file for each clip, on this scene and with its own prop.</source>
        <translation>Un archivo por clip, en esta escena y con su propio accesorio.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>WebP</source>
        <translation>WebP</translation>
    </message>
    <message>
        <source>Choose the Folder of Skins</source>
        <translation>Elegir la carpeta de skins</translation>
    </message>
    <message>
        <source>Choose Where the Pictures Go</source>
        <translation>Elegir el destino de las imágenes</translation>
    </message>
    <message>
        <source>Save a Preset</source>
        <translation>Guardar preajuste</translation>
    </message>
    <message>
        <source>Stage presets (*.json)</source>
        <translation>Preajustes de escenario (*.json)</translation>
    </message>
    <message>
        <source>Load a Preset</source>
        <translation>Cargar preajuste</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Export a Line-&amp;up of Skins…</source>
        <translation>Exportar skins en &amp;fila…</translation>
    </message>
    <message>
        <source>This frame as PNG (*.png);;The clip or story as GIF (*.gif);;The clip or story as WebP (*.webp);;MP4 video (*.mp4);;WebM video (*.webm)</source>
        <translation>Este fotograma como PNG (*.png);;El clip o la historia como GIF (*.gif);;El clip o la historia como WebP (*.webp);;Video MP4 (*.mp4);;Video WebM (*.webm)</translation>
    </message>
    <message>
        <source>Not written: end the name in .png, .gif, .webp, .mp4 or .webm.</source>
        <translation>No se escribió: termina el nombre en .png, .gif, .webp, .mp4 o .webm.</translation>
    </message>
    <message>
        <source>Export Films with In-betweens</source>
        <translation>Exportar vídeos con intermedios</translation>
    </message>
    <message>
        <source>PNG of one frame</source>
        <translation>PNG de un fotograma</translation>
    </message>
    <message>
        <source>Export at &amp;Double Size</source>
        <translation>Exportar al &amp;doble de tamaño</translation>
    </message>
    <message>
        <source>Double size</source>
        <translation>Doble tamaño</translation>
    </message>
    <message>
        <source>In-betweens in films</source>
        <translation>Intermedios en las películas</translation>
    </message>
</context>
<context>
    <name>skinsmith::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exportar como</translation>
    </message>
    <message>
        <source>What would be lost</source>
        <translation>Qué se perdería</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nada.</translation>
    </message>
    <message>
        <source>What is open cannot be exported as this.</source>
        <translation>Lo que está abierto no se puede exportar así.</translation>
    </message>
</context>
<context>
    <name>skinsmith::FindingsLine</name>
    <message>
        <source>Summary of the findings</source>
        <translation>Resumen de hallazgos</translation>
    </message>
    <message>
        <source>Show or hide the findings</source>
        <translation>Mostrar u ocultar los hallazgos</translation>
    </message>
    <message>
        <source>Draw %1 next (%2 to go)</source>
        <translation>Dibuja ahora %1 (faltan %2)</translation>
    </message>
</context>
<context>
    <name>skinsmith::FindingsModel</name>
    <message>
        <source>%1 (waived)</source>
        <translation>%1 (dispensado)</translation>
    </message>
</context>
<context>
    <name>skinsmith::FindingsPanel</name>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Filter the findings</source>
        <translation>Filtrar los hallazgos</translation>
    </message>
    <message>
        <source>Filter by rule, clip, frame number or any word of the message</source>
        <translation>Filtrar por regla, clip, número de fotograma o cualquier palabra del mensaje</translation>
    </message>
    <message>
        <source>Show or hide %1</source>
        <translation>Mostrar u ocultar %1</translation>
    </message>
</context>
<context>
    <name>skinsmith::FindingsTree</name>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>No findings under %1.</source>
        <translation>Sin hallazgos según %1.</translation>
    </message>
    <message>
        <source>No finding matches the filter.</source>
        <translation>Ningún hallazgo coincide con el filtro.</translation>
    </message>
</context>
<context>
    <name>skinsmith::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Discard what you have done in this window?</source>
        <translation>¿Descartar lo que has hecho en esta ventana?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Go Back</source>
        <translation>&amp;Volver</translation>
    </message>
</context>
<context>
    <name>skinsmith::FrameActions</name>
    <message>
        <source>Insert a &amp;Blank Frame</source>
        <translation>Insertar fotograma en &amp;blanco</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Repeat as a &amp;Link</source>
        <translation>Repetir como &amp;vínculo</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>Desvinc&amp;ular</translation>
    </message>
    <message>
        <source>Dele&amp;te the Frames</source>
        <translation>&amp;Eliminar los fotogramas</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Mover &amp;antes</translation>
    </message>
    <message>
        <source>Move L&amp;ater</source>
        <translation>Mover des&amp;pués</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>&amp;Invertir</translation>
    </message>
    <message>
        <source>Set the Durati&amp;on…</source>
        <translation>De&amp;finir la duración…</translation>
    </message>
    <message>
        <source>&amp;Select Every Frame</source>
        <translation>&amp;Seleccionar todos los fotogramas</translation>
    </message>
    <message>
        <source>Sta&amp;nd on the Baseline</source>
        <translation>Apoyar en la &amp;línea base</translation>
    </message>
    <message>
        <source>&amp;Centre on the Anchor</source>
        <translation>&amp;Centrar en el ancla</translation>
    </message>
    <message>
        <source>Deri&amp;ve from Another Frame…</source>
        <translation>Derivar de &amp;otro fotograma…</translation>
    </message>
    <message>
        <source>Add a Clip…</source>
        <translation>Añadir un clip…</translation>
    </message>
    <message>
        <source>Add a Variant…</source>
        <translation>Añadir una variante…</translation>
    </message>
    <message>
        <source>Clip Settings…</source>
        <translation>Opciones del clip…</translation>
    </message>
    <message>
        <source>Remove the Clip</source>
        <translation>Quitar el clip</translation>
    </message>
    <message>
        <source>Make the Left Run from the Right</source>
        <translation>Crear la carrera izquierda desde la derecha</translation>
    </message>
    <message>
        <source>Skin D&amp;etails…</source>
        <translation>Detalles de la s&amp;kin…</translation>
    </message>
    <message>
        <source>Stand on the baseline</source>
        <translation>Apoyar en la línea base</translation>
    </message>
    <message>
        <source>Centre on the anchor</source>
        <translation>Centrar en el ancla</translation>
    </message>
    <message>
        <source>No skin is open.</source>
        <translation>No hay ninguna skin abierta.</translation>
    </message>
    <message>
        <source>This cell is not one of the clip’s frames.</source>
        <translation>Esta celda no es un fotograma del clip.</translation>
    </message>
    <message>
        <source>The contract gives these frames no anchor.</source>
        <translation>El contrato no da un ancla a estos fotogramas.</translation>
    </message>
    <message>
        <source>The skin has no other frame.</source>
        <translation>La skin no tiene otro fotograma.</translation>
    </message>
    <message>
        <source>The skin needs a clip that runs right and one that runs left.</source>
        <translation>La skin necesita un clip que corra a la derecha y otro a la izquierda.</translation>
    </message>
    <message>
        <source>Make the left run</source>
        <translation>Crear la carrera izquierda</translation>
    </message>
    <message>
        <source>The badge was not found, and so is flipped, in frames: %1.</source>
        <translation>La insignia no se encontró, y por eso quedó volteada, en los fotogramas: %1.</translation>
    </message>
    <message>
        <source>No badge is marked, so any emblem now reads backwards.</source>
        <translation>No hay insignia marcada, así que cualquier emblema se lee ahora al revés.</translation>
    </message>
    <message>
        <source>Cop&amp;y the Frames</source>
        <translation>Copiar los fotogramas</translation>
    </message>
    <message>
        <source>&amp;Paste over the Frames</source>
        <translation>&amp;Pegar sobre los fotogramas</translation>
    </message>
    <message>
        <source>No frames have been copied.</source>
        <translation>No se ha copiado ningún fotograma.</translation>
    </message>
    <message>
        <source>Paste frames</source>
        <translation>Pegar fotogramas</translation>
    </message>
    <message numerus="yes">
        <source>There was no room for the last %n copied frame(s).</source>
        <translation>
            <numerusform>No había sitio para el último %n fotograma copiado.</numerusform>
            <numerusform>No había sitio para los últimos %n fotogramas copiados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add frames</source>
        <translation>Añadir fotogramas</translation>
    </message>
    <message>
        <source>Link frames</source>
        <translation>Vincular fotogramas</translation>
    </message>
    <message>
        <source>Unlink frames</source>
        <translation>Desvincular fotogramas</translation>
    </message>
    <message>
        <source>Delete frames</source>
        <translation>Eliminar fotogramas</translation>
    </message>
    <message>
        <source>Move frames</source>
        <translation>Mover fotogramas</translation>
    </message>
    <message>
        <source>Reverse frames</source>
        <translation>Invertir fotogramas</translation>
    </message>
    <message>
        <source>Remove the clip</source>
        <translation>Quitar el clip</translation>
    </message>
    <message>
        <source>Rebuild from Its Neig&amp;hbours…</source>
        <translation>Reconstruir a partir de sus vecinos…</translation>
    </message>
    <message>
        <source>Retime…</source>
        <translation>Redistribuir…</translation>
    </message>
</context>
<context>
    <name>skinsmith::GalleryCommands</name>
    <message>
        <source>Back to the &amp;Gallery</source>
        <translation>Volver a la &amp;galería</translation>
    </message>
    <message>
        <source>Next &amp;Skin in the Gallery</source>
        <translation>S&amp;kin siguiente de la galería</translation>
    </message>
    <message>
        <source>Previous S&amp;kin in the Gallery</source>
        <translation>Skin an&amp;terior de la galería</translation>
    </message>
    <message>
        <source>Export a &amp;Report…</source>
        <translation>Exportar in&amp;forme…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Informe…</translation>
    </message>
    <message>
        <source>Show Only &amp;What Changed…</source>
        <translation>Mostrar solo lo &amp;que cambió…</translation>
    </message>
    <message>
        <source>Repair the Selected Skins…</source>
        <translation>Reparar las skins seleccionadas…</translation>
    </message>
    <message>
        <source>Waive in the Selected Skins…</source>
        <translation>Dispensar en las skins seleccionadas…</translation>
    </message>
    <message>
        <source>Only changed…</source>
        <translation>Solo cambios…</translation>
    </message>
</context>
<context>
    <name>skinsmith::GalleryGrid</name>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pasa</translation>
    </message>
    <message>
        <source>Fails: %1</source>
        <translation>Falla: %1</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>No skin matches the filters.</source>
        <translation>Ninguna skin coincide con los filtros.</translation>
    </message>
</context>
<context>
    <name>skinsmith::GalleryPage</name>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Filter the skins</source>
        <translation>Filtrar las skins</translation>
    </message>
    <message>
        <source>Filter by name or path</source>
        <translation>Filtrar por nombre o ruta</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Cualquier estado</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Falla</translation>
    </message>
    <message>
        <source>Passes with warnings</source>
        <translation>Pasa con avisos</translation>
    </message>
    <message>
        <source>Passes cleanly</source>
        <translation>Pasa sin avisos</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>By path</source>
        <translation>Por ruta</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Peores primero</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>Mejores primero</translation>
    </message>
    <message>
        <source>Unreviewed first</source>
        <translation>Por revisar primero</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>%1 of %2 shown</source>
        <translation>Visibles: %1 de %2</translation>
    </message>
    <message>
        <source>%1, %2 checked so far</source>
        <translation>%1; comprobadas: %2</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Any finding</source>
        <translation>Cualquier hallazgo</translation>
    </message>
</context>
<context>
    <name>skinsmith::IdentityView</name>
    <message>
        <source>Spot</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>The spot in every frame</source>
        <translation>El punto en cada fotograma</translation>
    </message>
    <message>
        <source>Size of the spot</source>
        <translation>Tamaño del punto</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Click the face, a badge or anything else that should stay the same. Odd frames come first.</source>
        <translation>Haz clic en la cara, una insignia o cualquier cosa que no deba cambiar. Los fotogramas raros van primero.</translation>
    </message>
    <message>
        <source>%1: it looks different</source>
        <translation>%1: se ve distinto</translation>
    </message>
    <message>
        <source>%1: its place is unsure</source>
        <translation>%1: su posición es dudosa</translation>
    </message>
</context>
<context>
    <name>skinsmith::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Enlarge small art</source>
        <translation>Ampliar arte pequeño</translation>
    </message>
    <message>
        <source>Import again when it is saved</source>
        <translation>Reimportar al guardarse</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>The open skin, %1</source>
        <translation>La skin abierta, %1</translation>
    </message>
    <message>
        <source>Key colour</source>
        <translation>Color clave</translation>
    </message>
    <message>
        <source>The background’s colour. It need not be exact. Type it as #rrggbb.</source>
        <translation>El color aproximado del fondo. Escríbelo como #rrggbb.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Source clip</source>
        <translation>Clip de origen</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Pasa a ser</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>omitido</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>becomes</source>
        <translation>pasa a ser</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Every cell of that grid is blank.</source>
        <translation>Todas las celdas de esa cuadrícula están en blanco.</translation>
    </message>
    <message>
        <source>%1 (left out)</source>
        <translation>%1 (omitido)</translation>
    </message>
    <message>
        <source>%1 found, but %2 needed</source>
        <translation>Hay %1, pero se necesitan %2</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n fotograma</numerusform>
            <numerusform>%n fotogramas</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nuevo: %1</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Raise it if patches of the background are left</source>
        <translation>Súbela si quedan manchas del fondo</translation>
    </message>
    <message>
        <source>Poses to use</source>
        <translation>Poses que usar</translation>
    </message>
    <message>
        <source>All, or such as 0 2 2 5</source>
        <translation>Todas o, por ejemplo, 0 2 2 5</translation>
    </message>
    <message>
        <source>The poses that become this clip’s frames, counted from 0. Repeat one to hold it.</source>
        <translation>Las poses que serán los fotogramas de este clip, contadas desde 0. Repite una para mantenerla.</translation>
    </message>
    <message>
        <source>Fit every clip to its row</source>
        <translation>Ajustar cada clip a su fila</translation>
    </message>
    <message>
        <source>Flip a run to make the other</source>
        <translation>Voltear una carrera para crear la otra</translation>
    </message>
    <message>
        <source>The sheet is one animation</source>
        <translation>La hoja es una sola animación</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>In-betweens</source>
        <translation>Intermedios</translation>
    </message>
    <message>
        <source>Make new frames for a clip that has too few, and hold none</source>
        <translation>Crear fotogramas nuevos para un clip que tiene pocos, sin repetir ninguno</translation>
    </message>
    <message>
        <source>Make the missing clips</source>
        <translation>Crear los clips que faltan</translation>
    </message>
    <message>
        <source>A puppet of the first frame acts each clip that has no art</source>
        <translation>Una marioneta del primer fotograma interpreta cada clip que no tiene arte</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Cut-out…</source>
        <translation>Recorte…</translation>
    </message>
    <message>
        <source>Keep or remove patches with a stroke</source>
        <translation>Conserva o quita zonas con un trazo</translation>
    </message>
</context>
<context>
    <name>skinsmith::InBetweenDialog</name>
    <message>
        <source>Rebuild from Its Neighbours</source>
        <translation>Reconstruir a partir de sus vecinos</translation>
    </message>
    <message>
        <source>Retime</source>
        <translation>Redistribuir</translation>
    </message>
    <message>
        <source>If a part goes the wrong way, click it on the left, and drag its pin on the right to the same part.</source>
        <translation>Si una parte va por mal camino, haz clic en ella a la izquierda y, a la derecha, arrastra su alfiler hasta la misma parte.</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Reconstruir</translation>
    </message>
    <message>
        <source>Earlier frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Later frame</source>
        <translation>Fotograma posterior</translation>
    </message>
    <message>
        <source>The skin has changed meanwhile. Cancel, and look again.</source>
        <translation>La skin ha cambiado mientras tanto. Cancela y vuelve a mirar.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Alfileres</translation>
    </message>
    <message>
        <source>From frame %1 to frame %2</source>
        <translation>Del fotograma %1 al %2</translation>
    </message>
    <message>
        <source>One of them is held, unless you pin them.</source>
        <translation>Se repite uno de ellos, a menos que les pongas alfileres.</translation>
    </message>
</context>
<context>
    <name>skinsmith::KeyboardCommands</name>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>Ata&amp;jos de teclado…</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Buscar un &amp;comando…</translation>
    </message>
</context>
<context>
    <name>skinsmith::KeyboardPointer</name>
    <message>
        <source>&amp;Keyboard Pointer</source>
        <translation>Puntero de &amp;teclado</translation>
    </message>
    <message>
        <source>The arrows move it, by eight pixels with Shift. Enter clicks; Space presses and lets go.</source>
        <translation>Las flechas lo mueven; con Mayús, ocho píxeles. Intro hace clic; Espacio pulsa y suelta.</translation>
    </message>
</context>
<context>
    <name>skinsmith::LayerActions</name>
    <message>
        <source>&amp;New Layer</source>
        <translation>&amp;Nueva capa</translation>
    </message>
    <message>
        <source>Scale and &amp;Place the Frames…</source>
        <translation>Escalar y colocar los fotogramas…</translation>
    </message>
    <message>
        <source>Add a reference layer</source>
        <translation>Añadir una capa de referencia</translation>
    </message>
    <message>
        <source>Put in a New &amp;Group</source>
        <translation>Poner en un &amp;grupo nuevo</translation>
    </message>
    <message>
        <source>&amp;Duplicate the Layer</source>
        <translation>&amp;Duplicar la capa</translation>
    </message>
    <message>
        <source>&amp;Merge Down</source>
        <translation>Co&amp;mbinar hacia abajo</translation>
    </message>
    <message>
        <source>Dele&amp;te the Layer</source>
        <translation>&amp;Eliminar la capa</translation>
    </message>
    <message>
        <source>&amp;Raise the Layer</source>
        <translation>&amp;Subir la capa</translation>
    </message>
    <message>
        <source>L&amp;ower the Layer</source>
        <translation>&amp;Bajar la capa</translation>
    </message>
    <message>
        <source>&amp;Show the Layer</source>
        <translation>Mos&amp;trar la capa</translation>
    </message>
    <message>
        <source>Loc&amp;k the Layer</source>
        <translation>Blo&amp;quear la capa</translation>
    </message>
    <message>
        <source>Lock Its &amp;Alpha</source>
        <translation>Bloquear su &amp;alfa</translation>
    </message>
    <message>
        <source>&amp;Clip to the Layer Below</source>
        <translation>&amp;Recortar con la capa inferior</translation>
    </message>
    <message>
        <source>&amp;Link This Drawing into the Selected Frames</source>
        <translation>En&amp;lazar este dibujo en los fotogramas seleccionados</translation>
    </message>
    <message>
        <source>Link This Drawing into &amp;Every Frame</source>
        <translation>Enlazar este dibujo en todos los fotogramas</translation>
    </message>
    <message>
        <source>&amp;Unlink the Drawings</source>
        <translation>Desenla&amp;zar los dibujos</translation>
    </message>
    <message>
        <source>Remo&amp;ve the Drawings from the Selected Frames</source>
        <translation>Q&amp;uitar los dibujos de los fotogramas seleccionados</translation>
    </message>
    <message>
        <source>Go to the Layer Above</source>
        <translation>Ir a la capa superior</translation>
    </message>
    <message>
        <source>Go to the Layer Below</source>
        <translation>Ir a la capa inferior</translation>
    </message>
    <message>
        <source>Scale and Place</source>
        <translation>Escalar y colocar</translation>
    </message>
    <message>
        <source>The drawings keep their own pixels, so this can be changed again at no loss.</source>
        <translation>Los dibujos conservan sus píxeles, así que esto se puede volver a cambiar sin pérdida.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Voltear de izquierda a derecha</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Aplicar a</translation>
    </message>
    <message>
        <source>Selected frames</source>
        <translation>Fotogramas elegidos</translation>
    </message>
    <message>
        <source>Whole clip</source>
        <translation>Todo el clip</translation>
    </message>
    <message>
        <source>Whole skin</source>
        <translation>Toda la skin</translation>
    </message>
</context>
<context>
    <name>skinsmith::LayerRows</name>
    <message>
        <source>Layers in each frame</source>
        <translation>Capas de cada fotograma</translation>
    </message>
    <message>
        <source>Copy a drawing</source>
        <translation>Copiar un dibujo</translation>
    </message>
    <message>
        <source>Move a drawing</source>
        <translation>Mover un dibujo</translation>
    </message>
</context>
<context>
    <name>skinsmith::LayersPanel</name>
    <message>
        <source>A reference, which is never exported</source>
        <translation>Una referencia, que nunca se exporta</translation>
    </message>
    <message>
        <source>A group</source>
        <translation>Un grupo</translation>
    </message>
    <message>
        <source>Clipped to the layer below</source>
        <translation>Recortada con la capa inferior</translation>
    </message>
    <message>
        <source>Its alpha is locked</source>
        <translation>Su alfa está bloqueado</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>Modo de fusión</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplicar</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Trama</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Superponer</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Oscurecer</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>Aclarar</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>Sobreexponer color</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>Subexponer color</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>Luz fuerte</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Luz suave</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>blend mode</comment>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Layer opacity</source>
        <translation>Opacidad de la capa</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Show or hide a layer</source>
        <translation>Mostrar u ocultar una capa</translation>
    </message>
    <message>
        <source>Lock or unlock a layer</source>
        <translation>Bloquear o desbloquear una capa</translation>
    </message>
    <message>
        <source>Rename a layer</source>
        <translation>Renombrar una capa</translation>
    </message>
    <message>
        <source>Double-click to rename</source>
        <translation>Haz doble clic para renombrarla</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculta</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Desbloqueada</translation>
    </message>
    <message>
        <source>Carried from one frame to others</source>
        <translation>Se lleva de un fotograma a otros</translation>
    </message>
</context>
<context>
    <name>skinsmith::LayoutSwitch</name>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
</context>
<context>
    <name>skinsmith::LoadingDialog</name>
    <message>
        <source>This was read from each program’s source, and none was run. Exporting from here mends what it can, in a copy.</source>
        <translation>Esto se leyó en el código de cada programa, y no se ejecutó ninguno. Exportar desde aquí arregla lo que puede, en una copia.</translation>
    </message>
    <message>
        <source>Export a Pet…</source>
        <translation>Exportar una mascota…</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>What stops it, and the fix</source>
        <translation>Qué lo impide y cómo arreglarlo</translation>
    </message>
    <message>
        <source>✓ Yes</source>
        <translation>✓ Sí</translation>
    </message>
    <message>
        <source>✗ No</source>
        <translation>✗ No</translation>
    </message>
</context>
<context>
    <name>skinsmith::MainWindow</name>
    <message>
        <source>Load a Sound</source>
        <translation>Cargar sonido</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.ogg *.mp3);;All files (*)</source>
        <translation>Sonidos (*.wav *.ogg *.mp3);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>skinsmith::ManualWindow</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Enter goes to the next place</source>
        <translation>Intro va al siguiente lugar</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>skinsmith::MiniPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>skinsmith::NoteLayer</name>
    <message>
        <source>Click a point or drag a region. T again: the whole frame. Esc: cancel.</source>
        <translation>Haz clic en un punto o arrastra una zona. T otra vez: todo el fotograma. Esc: cancelar.</translation>
    </message>
</context>
<context>
    <name>skinsmith::NotesPanel</name>
    <message>
        <source>No notes yet. Press T, then click a point or drag a region of the frame.</source>
        <translation>Aún no hay notas. Presiona T y haz clic en un punto o arrastra una zona del fotograma.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Edit the Note…</source>
        <translation>Editar la nota…</translation>
    </message>
    <message>
        <source>Delete the Note</source>
        <translation>Eliminar la nota</translation>
    </message>
    <message>
        <source>changed since</source>
        <translation>cambió después</translation>
    </message>
</context>
<context>
    <name>skinsmith::OpenCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Abrir car&amp;peta…</translation>
    </message>
    <message>
        <source>Open the Sam&amp;ple</source>
        <translation>Abrir el e&amp;jemplo</translation>
    </message>
    <message>
        <source>Open the Fla&amp;wed Sample</source>
        <translation>Abrir el ejemplo con de&amp;fectos</translation>
    </message>
    <message>
        <source>Open the Sample A&amp;vatar</source>
        <translation>Abrir el a&amp;vatar de ejemplo</translation>
    </message>
    <message>
        <source>Open the Sample Sprite Catalo&amp;g</source>
        <translation>Abrir el ca&amp;tálogo de sprites de ejemplo</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>Load a Co&amp;ntract…</source>
        <translation>Cargar co&amp;ntrato…</translation>
    </message>
    <message>
        <source>Re&amp;member the Contract for This Skin</source>
        <translation>&amp;Recordar el contrato de esta skin</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>A&amp;brir recientes</translation>
    </message>
    <message>
        <source>Open a Skin</source>
        <translation>Abrir una skin</translation>
    </message>
    <message>
        <source>Open a Skin’s Folder, or a Folder of Many</source>
        <translation>Abrir la carpeta de una skin o de varias</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Vaciar la lista</translation>
    </message>
    <message>
        <source>Load a Contract</source>
        <translation>Cargar contrato</translation>
    </message>
    <message>
        <source>Contracts (*.yaml *.yml);;All files (*)</source>
        <translation>Contratos (*.yaml *.yml);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Choose the contract</source>
        <translation>Elegir el contrato</translation>
    </message>
    <message>
        <source>Open the Sample P&amp;uppet</source>
        <translation>Abrir la marioneta de m&amp;uestra</translation>
    </message>
    <message>
        <source>Skins (*.skinsmith *.png *.webp pet.json skin.json avatar.json *.yaml *.zip *.aseprite *.ase *.ora *.psd);;All files (*)</source>
        <translation>Skins (*.skinsmith *.png *.webp pet.json skin.json avatar.json *.yaml *.zip *.aseprite *.ase *.ora *.psd);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>skinsmith::OutcomeDialog</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>skinsmith::OutputDialog</name>
    <message>
        <source>Write</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Choose the folder that it goes in…</source>
        <translation>Elegir la carpeta de destino…</translation>
    </message>
    <message>
        <source>Write to</source>
        <translation>Guardar en</translation>
    </message>
</context>
<context>
    <name>skinsmith::PackCommands</name>
    <message>
        <source>Add a Back&amp;drop to the Pack…</source>
        <translation>Añadir un f&amp;ondo al pack…</translation>
    </message>
    <message>
        <source>Add a P&amp;rop to the Pack…</source>
        <translation>Añadir un acce&amp;sorio al pack…</translation>
    </message>
    <message>
        <source>Save These Positions to the Pac&amp;k</source>
        <translation>Co&amp;nservar estas posiciones en el pack</translation>
    </message>
    <message>
        <source>New backdrop…</source>
        <translation>Nuevo fondo…</translation>
    </message>
    <message>
        <source>New prop…</source>
        <translation>Nuevo accesorio…</translation>
    </message>
    <message>
        <source>Save to pack</source>
        <translation>Guardar en el pack</translation>
    </message>
    <message>
        <source>Add It as a Backdrop</source>
        <translation>Añadir como fondo</translation>
    </message>
    <message>
        <source>Add It as a Prop</source>
        <translation>Añadir como accesorio</translation>
    </message>
    <message>
        <source>Open It as a Skin</source>
        <translation>Abrir como skin</translation>
    </message>
    <message>
        <source>Choose a Folder for Your Own Pack</source>
        <translation>Elegir una carpeta para tu propio pack</translation>
    </message>
    <message>
        <source>Add a Backdrop</source>
        <translation>Añadir un fondo</translation>
    </message>
    <message>
        <source>Add a Prop</source>
        <translation>Añadir un accesorio</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.webp *.jpg *.jpeg)</source>
        <translation>Imágenes (*.svg *.png *.webp *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Drag things into place, then press Save to pack.</source>
        <translation>Arrastra cada cosa a su sitio y pulsa Guardar en el pack.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
</context>
<context>
    <name>skinsmith::PackageCommands</name>
    <message>
        <source>&amp;Export as a Package…</source>
        <translation>&amp;Exportar como paquete…</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Compilar</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>Com&amp;probar</translation>
    </message>
    <message>
        <source>Export &amp;Motion Previews…</source>
        <translation>E&amp;xportar vistas previas animadas…</translation>
    </message>
    <message>
        <source>&amp;Install for Codex</source>
        <translation>&amp;Instalar para Codex</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Compilar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>One looping file for each clip, at its true timing.</source>
        <translation>Un archivo en bucle por clip, con sus tiempos reales.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>WebP, with soft edges and full colour</source>
        <translation>WebP, con bordes suaves y color completo</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Export as a &amp;Pet…</source>
        <translation>Exportar como ma&amp;scota…</translation>
    </message>
    <message>
        <source>Export as an A&amp;vatar…</source>
        <translation>Exportar como a&amp;vatar…</translation>
    </message>
    <message>
        <source>Export as an &amp;Atlas…</source>
        <translation>Exportar como &amp;atlas…</translation>
    </message>
    <message>
        <source>Export as an Avatar, &amp;Unchanged…</source>
        <translation>Exportar como avatar, si&amp;n cambios…</translation>
    </message>
    <message>
        <source>Export as a &amp;Flatland3 NPC…</source>
        <translation>Exportar como NPC de &amp;Flatland3…</translation>
    </message>
    <message>
        <source>Export Pixel Art at Its True Size…</source>
        <translation>Exportar pixel art a su tamaño real…</translation>
    </message>
    <message>
        <source>Open one drawing first.</source>
        <translation>Abre primero un solo dibujo.</translation>
    </message>
    <message>
        <source>Finds the grid of enlarged pixel art, and writes a PNG with one pixel for each square.</source>
        <translation>Encuentra la cuadrícula del pixel art ampliado y escribe un PNG con un píxel por cuadro.</translation>
    </message>
    <message>
        <source>&amp;Where It Loads…</source>
        <translation>&amp;Dónde carga…</translation>
    </message>
    <message>
        <source>Try on the &amp;Desktop</source>
        <translation>Probar en el e&amp;scritorio</translation>
    </message>
    <message>
        <source>It is on the desktop. Drag it, or right-click it for its states.</source>
        <translation>Está en el escritorio. Arrástrala, o haz clic derecho para ver sus estados.</translation>
    </message>
    <message>
        <source>Wayland does not let a program place a window, keep it on top, or see the pointer outside it. So the pet cannot run or look round here. Start Skinsmith with QT_QPA_PLATFORM=xcb for that.</source>
        <translation>Wayland no deja que un programa coloque una ventana, la mantenga encima ni vea el puntero fuera de ella. Por eso la mascota no puede correr ni mirar alrededor aquí. Para ello, inicia Skinsmith con QT_QPA_PLATFORM=xcb.</translation>
    </message>
</context>
<context>
    <name>skinsmith::Panels</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Tal como se abrió</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Reset the Layout</source>
        <translation>Restablecer disposición</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
</context>
<context>
    <name>skinsmith::PlaybackActions</name>
    <message>
        <source>&amp;First Frame</source>
        <translation>&amp;Primer fotograma</translation>
    </message>
    <message>
        <source>Pre&amp;vious Frame</source>
        <translation>Fotograma &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Reproducir o pausar</translation>
    </message>
    <message>
        <source>&amp;Next Frame</source>
        <translation>Fotograma &amp;siguiente</translation>
    </message>
    <message>
        <source>Las&amp;t Frame</source>
        <translation>Último &amp;fotograma</translation>
    </message>
    <message>
        <source>Previous Cl&amp;ip</source>
        <translation>Clip a&amp;nterior</translation>
    </message>
    <message>
        <source>Next &amp;Clip</source>
        <translation>&amp;Clip siguiente</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Bucle</translation>
    </message>
    <message>
        <source>As &amp;Declared</source>
        <translation>Según lo &amp;declarado</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Movimiento reducido</translation>
    </message>
    <message>
        <source>Reduced motion: each clip holds its poster frame, as for a viewer who asks for less movement</source>
        <translation>Movimiento reducido: cada clip se queda en su fotograma de portada, como para quien pide menos movimiento</translation>
    </message>
    <message>
        <source>A “once” clip goes on to idle, and a “hold” clip stays on its last frame. Off, they loop.</source>
        <translation>Un clip «once» pasa a idle, y uno «hold» se queda en su último fotograma. Si se desactiva, van en bucle.</translation>
    </message>
    <message>
        <source>%1 Timing</source>
        <translation>Tiempos de %1</translation>
    </message>
    <message>
        <source>Play as the %1 client does: the resting clip %2× slower, and any other %3 times before resting</source>
        <translation>Reproducir como el cliente %1: el clip de reposo, %2× más lento, y los demás, %3 veces antes del reposo</translation>
    </message>
</context>
<context>
    <name>skinsmith::PoseLayer</name>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
</context>
<context>
    <name>skinsmith::PosePanel</name>
    <message>
        <source>There is no puppet here. File → Animate a Drawing makes one.</source>
        <translation>Aquí no hay marioneta. Archivo → Animar un dibujo crea una.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Choosing one replaces the clip’s poses</source>
        <translation>Al elegir uno se reemplazan las poses del clip</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Eases to the next</source>
        <translation>Suave hasta la siguiente</translation>
    </message>
    <message>
        <source>Goes evenly to the next</source>
        <translation>Uniforme hasta la siguiente</translation>
    </message>
    <message>
        <source>Holds until the next</source>
        <translation>Fija hasta la siguiente</translation>
    </message>
    <message>
        <source>No key: in between</source>
        <translation>Sin clave: intermedio</translation>
    </message>
    <message>
        <source>Look right</source>
        <translation>Mirar a la derecha</translation>
    </message>
    <message>
        <source>Look down</source>
        <translation>Mirar abajo</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Hueso</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Flexión</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estirar</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Traer adelante</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>A new copy, to repaint</source>
        <translation>Una copia nueva, para repintar</translation>
    </message>
    <message>
        <source>Swap a drawing</source>
        <translation>Cambiar un dibujo</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Torsión</translation>
    </message>
</context>
<context>
    <name>skinsmith::PoseSession</name>
    <message>
        <source>Act a motion</source>
        <translation>Representar un movimiento</translation>
    </message>
    <message>
        <source>The motion was reduced to %1% of that energy, so that it fits in the cell.</source>
        <translation>El movimiento se redujo al %1% de esa energía para que quepa en la celda.</translation>
    </message>
</context>
<context>
    <name>skinsmith::ProfilePanel</name>
    <message>
        <source>Profile %1: %2</source>
        <translation>Perfil %1: %2</translation>
    </message>
</context>
<context>
    <name>skinsmith::ProjectCommands</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nueva…</translation>
    </message>
    <message>
        <source>Export to All &amp;Targets</source>
        <translation>Exportar a &amp;todos los destinos</translation>
    </message>
    <message>
        <source>Ta&amp;rgets…</source>
        <translation>&amp;Destinos…</translation>
    </message>
    <message>
        <source>Export the Clip’s &amp;Layers…</source>
        <translation>Exportar &amp;las capas del clip…</translation>
    </message>
    <message>
        <source>Edit in Another Program…</source>
        <translation>Editar en otro programa…</translation>
    </message>
    <message>
        <source>Each export of a project becomes one of its targets.</source>
        <translation>Cada exportación de un proyecto pasa a ser uno de sus destinos.</translation>
    </message>
    <message>
        <source>The project remembers this target, and Export to All Targets writes it again.</source>
        <translation>El proyecto recuerda este destino, y «Exportar a todos los destinos» lo escribe de nuevo.</translation>
    </message>
    <message>
        <source>Add an export target</source>
        <translation>Añadir un destino de exportación</translation>
    </message>
    <message>
        <source>Start Drawing</source>
        <translation>Empezar a dibujar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Draw at</source>
        <translation>Dibujar a</translation>
    </message>
    <message>
        <source>1×, the exported size</source>
        <translation>1×, el tamaño exportado</translation>
    </message>
    <message>
        <source>2×, for smooth lines</source>
        <translation>2×, para líneas suaves</translation>
    </message>
    <message>
        <source>4×, for fine detail</source>
        <translation>4×, para detalles finos</translation>
    </message>
    <message>
        <source>Pixel art, with hard edges</source>
        <translation>Pixel art, con bordes duros</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export Targets</source>
        <translation>Destinos de exportación</translation>
    </message>
    <message>
        <source>Untick a target to forget it. Its files stay where they are.</source>
        <translation>Desmarca un destino para olvidarlo. Sus archivos se quedan donde están.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Destinos</translation>
    </message>
    <message>
        <source>OpenRaster (*.ora)</source>
        <translation>OpenRaster (*.ora)</translation>
    </message>
    <message>
        <source>Export the Clip’s Layers</source>
        <translation>Exportar las capas del clip</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Edit in Another Program</source>
        <translation>Editar en otro programa</translation>
    </message>
    <message>
        <source>Took the changes in %1.</source>
        <translation>Se tomaron los cambios de %1.</translation>
    </message>
    <message>
        <source>Open %1 in Krita or GIMP. Each save there comes back here.</source>
        <translation>Abre %1 en Krita o GIMP. Cada vez que guardes allí, volverá aquí.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Version 2, with 16 poses that follow the pointer</source>
        <translation>Versión 2, con 16 poses que siguen al puntero</translation>
    </message>
    <message numerus="yes">
        <source>The other program’s changes were taken, except for %n pixel(s) that were also painted here or in another frame. Which should those show?</source>
        <translation>
            <numerusform>Se tomaron los cambios del otro programa, salvo %n píxel que también se pintó aquí o en otro fotograma. ¿Qué debe mostrar?</numerusform>
            <numerusform>Se tomaron los cambios del otro programa, salvo %n píxeles que también se pintaron aquí o en otro fotograma. ¿Qué deben mostrar?</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the &amp;Other Program’s</source>
        <translation>Tomar lo del &amp;otro programa</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Conservar lo mío</translation>
    </message>
    <message>
        <source>Describe the skin</source>
        <translation>Describir la skin</translation>
    </message>
    <message>
        <source>New Skin</source>
        <translation>Nueva skin</translation>
    </message>
    <message>
        <source>A sprite’s sheet is set up in the next step.</source>
        <translation>La hoja de un sprite se configura en el siguiente paso.</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contrato</translation>
    </message>
</context>
<context>
    <name>skinsmith::PuppetCommands</name>
    <message>
        <source>Animate a &amp;Drawing…</source>
        <translation>Animar un &amp;dibujo…</translation>
    </message>
    <message>
        <source>Animate This Clip from a Frame…</source>
        <translation>Animar este clip a partir de un fotograma…</translation>
    </message>
    <message>
        <source>Attac&amp;h the Layer to a Bone…</source>
        <translation>Colgar la capa de un &amp;hueso…</translation>
    </message>
    <message>
        <source>&amp;Save the Clip as a Motion…</source>
        <translation>&amp;Guardar el clip como movimiento…</translation>
    </message>
    <message>
        <source>&amp;Bake to Plain Frames</source>
        <translation>Convertir en &amp;fotogramas normales</translation>
    </message>
    <message>
        <source>Bake the puppet</source>
        <translation>Convertir la marioneta</translation>
    </message>
    <message>
        <source>&amp;Copy Pose</source>
        <translation>&amp;Copiar pose</translation>
    </message>
    <message>
        <source>&amp;Paste Pose</source>
        <translation>&amp;Pegar pose</translation>
    </message>
    <message>
        <source>&amp;Mirror Pose</source>
        <translation>&amp;Reflejar pose</translation>
    </message>
    <message>
        <source>&amp;Rest Pose</source>
        <translation>Pose de r&amp;eposo</translation>
    </message>
    <message>
        <source>Animate a Drawing</source>
        <translation>Animar un dibujo</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message>
        <source>Animate This Clip</source>
        <translation>Animar este clip</translation>
    </message>
    <message>
        <source>The frames of “%1” are replaced by a puppet made from this frame. An earlier puppet is baked to plain frames.</source>
        <translation>Los fotogramas de «%1» se reemplazan por una marioneta hecha con este fotograma. Una marioneta anterior se convierte en fotogramas normales.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Attach the Layer to a Bone</source>
        <translation>Colgar la capa de un hueso</translation>
    </message>
    <message>
        <source>What the layer shows in this frame goes into every posed frame, and moves with the bone. Draw it in the first frame of idle, where the puppet is at rest.</source>
        <translation>Lo que la capa muestra en este fotograma pasa a todos los fotogramas con pose y se mueve con el hueso. Dibújalo en el primer fotograma de idle, donde la marioneta está en reposo.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Hueso</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Save the Clip as a Motion</source>
        <translation>Guardar el clip como movimiento</translation>
    </message>
    <message>
        <source>Any puppet can then act it. One that has a built-in motion’s name is used in its place.</source>
        <translation>Después cualquier marioneta podrá representarlo. Si se llama como uno incluido, se usa en su lugar.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Choose a name that none of your motions has.</source>
        <translation>Elige un nombre que no tenga ninguno de tus movimientos.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Make the Loo&amp;k Poses</source>
        <translation>Crear las poses de m&amp;irada</translation>
    </message>
    <message>
        <source>Make the look poses</source>
        <translation>Crear las poses de mirada</translation>
    </message>
    <message>
        <source>Images (*.png *.webp *.jpg *.jpeg *.gif *.bmp *.psd *.ora *.aseprite *.ase);;All files (*)</source>
        <translation>Imágenes (*.png *.webp *.jpg *.jpeg *.gif *.bmp *.psd *.ora *.aseprite *.ase);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Make a Puppet of the &amp;Layers</source>
        <translation>Crear una marioneta con las capa&amp;s</translation>
    </message>
    <message>
        <source>Adjust the &amp;Joints</source>
        <translation>Ajustar las &amp;articulaciones</translation>
    </message>
    <message>
        <source>&amp;Import a Drawing for the Bone…</source>
        <translation>&amp;Importar un dibujo para el hueso…</translation>
    </message>
    <message>
        <source>&amp;Give the Clip Its Own Drawing…</source>
        <translation>&amp;Dar al clip su propio dibujo…</translation>
    </message>
    <message>
        <source>It becomes a new project, whose joints you can then adjust.</source>
        <translation>Se convierte en un proyecto nuevo, cuyas articulaciones podrás ajustar.</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animar</translation>
    </message>
    <message>
        <source>Import a Drawing for the Bone</source>
        <translation>Importar un dibujo para el hueso</translation>
    </message>
    <message>
        <source>Import a drawing</source>
        <translation>Importar un dibujo</translation>
    </message>
    <message>
        <source>Give the Clip Its Own Drawing</source>
        <translation>Dar al clip su propio dibujo</translation>
    </message>
    <message>
        <source>Check the cut-out first</source>
        <translation>Revisar antes el recorte</translation>
    </message>
    <message>
        <source>The face was not found. Click an eye, and then make the look poses again.</source>
        <translation>No se encontró la cara. Haz clic en un ojo y vuelve a crear las poses de mirada.</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contrato</translation>
    </message>
</context>
<context>
    <name>skinsmith::RecoveryKeeper</name>
    <message>
        <source>Unsaved work is not protected against a crash. %1</source>
        <translation>El trabajo sin guardar no está protegido ante un cierre inesperado. %1</translation>
    </message>
</context>
<context>
    <name>skinsmith::RepairCommands</name>
    <message>
        <source>Write a &amp;Brief…</source>
        <translation>Re&amp;dactar un encargo…</translation>
    </message>
    <message>
        <source>&amp;Import a File…</source>
        <translation>Importar &amp;archivo…</translation>
    </message>
    <message>
        <source>Import a &amp;Folder of Strips or Frames…</source>
        <translation>Importar &amp;carpeta de tiras o fotogramas…</translation>
    </message>
    <message>
        <source>Import a &amp;Video…</source>
        <translation>Importar &amp;video…</translation>
    </message>
    <message>
        <source>Import the Linked Source &amp;Again</source>
        <translation>&amp;Reimportar la fuente vinculada</translation>
    </message>
    <message>
        <source>&amp;Unlink the Source</source>
        <translation>&amp;Desvincular la fuente</translation>
    </message>
    <message>
        <source>C&amp;onform…</source>
        <translation>A&amp;justar…</translation>
    </message>
    <message>
        <source>&amp;Fix…</source>
        <translation>&amp;Corregir…</translation>
    </message>
    <message>
        <source>Apply the &amp;Lossless Fixes…</source>
        <translation>Aplicar correcciones sin &amp;pérdida…</translation>
    </message>
    <message>
        <source>Import a File</source>
        <translation>Importar archivo</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>Importar carpeta</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Corregir…</translation>
    </message>
    <message>
        <source>Save the Brief</source>
        <translation>Guardar el encargo</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Wrote %1 and %2</source>
        <translation>Se guardaron %1 y %2</translation>
    </message>
    <message>
        <source>Import a Video</source>
        <translation>Importar video</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>A sample cannot be linked to a source. Save a copy of it first.</source>
        <translation>Un ejemplo no se puede vincular a una fuente. Guarda antes una copia.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>The new skin is written here, and opens.</source>
        <translation>La nueva skin se guarda aquí y se abre.</translation>
    </message>
    <message>
        <source>Imported %1 again</source>
        <translation>Se reimportó %1</translation>
    </message>
    <message>
        <source>&amp;Change How This Clip Was Imported…</source>
        <translation>&amp;Cambiar cómo se importó este clip…</translation>
    </message>
    <message>
        <source>&amp;Repair…</source>
        <translation>&amp;Reparar…</translation>
    </message>
    <message>
        <source>Art (*.png *.webp *.apng *.gif *.jpg *.jpeg *.aseprite *.ase *.psd *.ora *.json *.zip);;All files (*)</source>
        <translation>Arte (*.png *.webp *.apng *.gif *.jpg *.jpeg *.aseprite *.ase *.psd *.ora *.json *.zip);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Videos (*.mp4 *.m4v *.mov *.webm *.mkv *.avi *.ogv);;All files (*)</source>
        <translation>Videos (*.mp4 *.m4v *.mov *.webm *.mkv *.avi *.ogv);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Select Its Pixels</source>
        <translation>&amp;Seleccionar sus píxeles</translation>
    </message>
</context>
<context>
    <name>skinsmith::RepairDialog</name>
    <message>
        <source>Clip to show</source>
        <translation>Clip que se muestra</translation>
    </message>
    <message>
        <source>Frame to show</source>
        <translation>Fotograma que se muestra</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Reproduciendo</translation>
    </message>
    <message>
        <source>Frame </source>
        <translation>Fotograma </translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>On dark</source>
        <translation>Sobre oscuro</translation>
    </message>
    <message>
        <source>On light</source>
        <translation>Sobre claro</translation>
    </message>
    <message>
        <source>On blue</source>
        <translation>Sobre azul</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message>
        <source>Before: %1. After: %2.</source>
        <translation>Antes: %1. Después: %2.</translation>
    </message>
    <message>
        <source>It will have %1.</source>
        <translation>Resultado: %1.</translation>
    </message>
    <message>
        <source>Only a project will keep this: %1.</source>
        <translation>Solo un proyecto conservará esto: %1.</translation>
    </message>
</context>
<context>
    <name>skinsmith::ReviewBoard</name>
    <message>
        <source>Needs no verdict</source>
        <translation>No admite veredicto</translation>
    </message>
    <message>
        <source>Display size</source>
        <translation>Tamaño en pantalla</translation>
    </message>
    <message>
        <source>How wide the skin is drawn where it is used</source>
        <translation>El ancho con que se dibuja la skin donde se usa</translation>
    </message>
    <message>
        <source>%1 px wide</source>
        <translation>%1 px de ancho</translation>
    </message>
    <message>
        <source>Review board</source>
        <translation>Tablero de revisión</translation>
    </message>
    <message>
        <source>Review progress</source>
        <translation>Progreso de la revisión</translation>
    </message>
    <message>
        <source>Large and small</source>
        <translation>Grande y pequeño</translation>
    </message>
</context>
<context>
    <name>skinsmith::ReviewCommands</name>
    <message>
        <source>&amp;Waive…</source>
        <translation>&amp;Dispensar…</translation>
    </message>
    <message>
        <source>Wit&amp;hdraw the Waiver</source>
        <translation>R&amp;etirar la dispensa</translation>
    </message>
    <message>
        <source>The Character Has No &amp;Emblem</source>
        <translation>El personaje no tiene &amp;emblema</translation>
    </message>
    <message>
        <source>Compare with a &amp;File…</source>
        <translation>Comparar con un arc&amp;hivo…</translation>
    </message>
    <message>
        <source>Compare with a F&amp;older…</source>
        <translation>Comparar con &amp;una carpeta…</translation>
    </message>
    <message>
        <source>Compare with What Is Save&amp;d</source>
        <translation>Comparar con lo guardad&amp;o</translation>
    </message>
    <message>
        <source>Compare with Git’s &amp;HEAD</source>
        <translation>Comparar con HEA&amp;D de Git</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Dispensar…</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Un archivo…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Una carpeta…</translation>
    </message>
    <message>
        <source>What is saved</source>
        <translation>Lo guardado</translation>
    </message>
    <message>
        <source>Git’s HEAD</source>
        <translation>HEAD de Git</translation>
    </message>
    <message>
        <source>Choose the Earlier Version</source>
        <translation>Elegir la versión anterior</translation>
    </message>
    <message>
        <source>Skins (*.png *.webp pet.json skin.json avatar.json *.yaml);;All files (*)</source>
        <translation>Skins (*.png *.webp pet.json skin.json avatar.json *.yaml);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Compare with a &amp;Branch or Commit…</source>
        <translation>Comparar con una ra&amp;ma o un commit…</translation>
    </message>
    <message>
        <source>The Clip Needs Changes, Beca&amp;use…</source>
        <translation>El clip requiere cambios porq&amp;ue…</translation>
    </message>
    <message>
        <source>Dec&amp;ide on the Skin…</source>
        <translation>Dec&amp;idir sobre la skin…</translation>
    </message>
    <message>
        <source>A branch or commit…</source>
        <translation>Una rama o un commit…</translation>
    </message>
    <message>
        <source>Say whether there is an emblem</source>
        <translation>Indicar si hay un emblema</translation>
    </message>
</context>
<context>
    <name>skinsmith::ReviewSession</name>
    <message>
        <source>&amp;Approve the Clip</source>
        <translation>&amp;Aprobar el clip</translation>
    </message>
    <message>
        <source>The Clip Needs &amp;Changes</source>
        <translation>El clip requiere &amp;cambios</translation>
    </message>
    <message>
        <source>C&amp;lear the Verdict</source>
        <translation>&amp;Borrar el veredicto</translation>
    </message>
    <message>
        <source>Answer &amp;Yes</source>
        <translation>Responder &amp;sí</translation>
    </message>
    <message>
        <source>Answer &amp;No</source>
        <translation>Responder &amp;no</translation>
    </message>
    <message>
        <source>Ne&amp;xt Checklist Item</source>
        <translation>&amp;Punto siguiente de la lista</translation>
    </message>
    <message>
        <source>Pre&amp;vious Checklist Item</source>
        <translation>Punto anterior de la &amp;lista</translation>
    </message>
    <message>
        <source>&amp;Pin a Note</source>
        <translation>Fi&amp;jar una nota</translation>
    </message>
    <message>
        <source>&amp;Traces</source>
        <translation>&amp;Trazas</translation>
    </message>
    <message>
        <source>Approve (A)</source>
        <translation>Aprobar (A)</translation>
    </message>
    <message>
        <source>Needs changes (C)</source>
        <translation>Pedir cambios (C)</translation>
    </message>
    <message>
        <source>Yes (Y)</source>
        <translation>Sí (Y)</translation>
    </message>
    <message>
        <source>No (N)</source>
        <translation>No (N)</translation>
    </message>
    <message>
        <source>Note (T)</source>
        <translation>Nota (T)</translation>
    </message>
    <message>
        <source>Clear the verdict on %1</source>
        <translation>Borrar el veredicto de %1</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>La nota está vacía.</translation>
    </message>
    <message>
        <source>That frame is gone.</source>
        <translation>Ese fotograma ya no existe.</translation>
    </message>
    <message>
        <source>Edit a note</source>
        <translation>Editar una nota</translation>
    </message>
    <message>
        <source>Pin a note</source>
        <translation>Fijar una nota</translation>
    </message>
    <message>
        <source>Delete a note</source>
        <translation>Eliminar una nota</translation>
    </message>
    <message>
        <source>A waiver needs a reason.</source>
        <translation>Una dispensa necesita un motivo.</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Withdraw a waiver</source>
        <translation>Retirar una dispensa</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>Aprobar %1</translation>
    </message>
    <message>
        <source>Ask for changes to %1</source>
        <translation>Pedir cambios en %1</translation>
    </message>
    <message>
        <source>Answer for %1</source>
        <translation>Responder sobre %1</translation>
    </message>
    <message>
        <source>Answer Does Not Apply</source>
        <translation>Responder «No se aplica»</translation>
    </message>
    <message>
        <source>Approve &amp;Every Clip</source>
        <translation>Aprobar &amp;todos los clips</translation>
    </message>
    <message>
        <source>N/A</source>
        <translation>N/A</translation>
    </message>
    <message>
        <source>Decide on the skin</source>
        <translation>Decidir sobre la skin</translation>
    </message>
</context>
<context>
    <name>skinsmith::RigBoard</name>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Tomas</translation>
    </message>
    <message>
        <source>Takes of the chosen clip</source>
        <translation>Tomas del clip elegido</translation>
    </message>
</context>
<context>
    <name>skinsmith::RigSession</name>
    <message>
        <source>Click the neck.</source>
        <translation>Haz clic en el cuello.</translation>
    </message>
    <message>
        <source>Click the tip of a wing.</source>
        <translation>Haz clic en la punta de un ala.</translation>
    </message>
    <message>
        <source>Click the other hand.</source>
        <translation>Haz clic en la otra mano.</translation>
    </message>
    <message>
        <source>Click a hand.</source>
        <translation>Haz clic en una mano.</translation>
    </message>
    <message>
        <source>Click another foot.</source>
        <translation>Haz clic en otro pie.</translation>
    </message>
    <message>
        <source>Click a foot.</source>
        <translation>Haz clic en un pie.</translation>
    </message>
    <message>
        <source>Click the tip of the tail.</source>
        <translation>Haz clic en la punta de la cola.</translation>
    </message>
    <message>
        <source>Click the tip of an ear or of a lock of hair.</source>
        <translation>Haz clic en la punta de una oreja o de un mechón.</translation>
    </message>
    <message>
        <source>Click the other eye.</source>
        <translation>Haz clic en el otro ojo.</translation>
    </message>
    <message>
        <source>Click an eye.</source>
        <translation>Haz clic en un ojo.</translation>
    </message>
    <message>
        <source>Click the mouth.</source>
        <translation>Haz clic en la boca.</translation>
    </message>
    <message>
        <source>Click the middle of the badge.</source>
        <translation>Haz clic en el centro de la insignia.</translation>
    </message>
    <message>
        <source>Click the thing that must not bend.</source>
        <translation>Haz clic en lo que no debe doblarse.</translation>
    </message>
    <message>
        <source>Click a patch of colour to give it to “%1”.</source>
        <translation>Haz clic en una zona de color para dársela a «%1».</translation>
    </message>
    <message>
        <source>Brush over what belongs to “%1”.</source>
        <translation>Pasa el pincel por lo que pertenece a «%1».</translation>
    </message>
    <message>
        <source>Drag any joint that is wrong. Drop a picture on a clip to give it its own drawing.</source>
        <translation>Arrastra las articulaciones que estén mal. Suelta una imagen en un clip para darle su propio dibujo.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Body plan</source>
        <translation>Tipo de cuerpo</translation>
    </message>
    <message>
        <source>Two legs</source>
        <translation>Dos piernas</translation>
    </message>
    <message>
        <source>Four legs</source>
        <translation>Cuatro patas</translation>
    </message>
    <message>
        <source>No legs</source>
        <translation>Sin piernas</translation>
    </message>
    <message>
        <source>Sitting</source>
        <translation>Sentado</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Ave</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>It faces left</source>
        <translation>Mira a la izquierda</translation>
    </message>
    <message>
        <source>Turn it three-quarter</source>
        <translation>Girarlo a tres cuartos</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Only a front view can be turned.</source>
        <translation>Solo se puede girar una vista frontal.</translation>
    </message>
    <message>
        <source>Change the body plan</source>
        <translation>Cambiar el tipo de cuerpo</translation>
    </message>
    <message>
        <source>Change the height</source>
        <translation>Cambiar la altura</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>How it bends</source>
        <translation>Cómo se dobla</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Rígida</translation>
    </message>
    <message>
        <source>Jointed</source>
        <translation>Articulada</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Blanda</translation>
    </message>
    <message>
        <source>Move joints</source>
        <translation>Mover articulaciones</translation>
    </message>
    <message>
        <source>Give it a region</source>
        <translation>Darle una zona</translation>
    </message>
    <message>
        <source>Brush it</source>
        <translation>Pintarla con pincel</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Change how a part bends</source>
        <translation>Cambiar cómo se dobla una parte</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Grown arm</source>
        <translation>Brazo creado</translation>
    </message>
    <message>
        <source>Grow an arm</source>
        <translation>Crear un brazo</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
    <message>
        <source>Grow One</source>
        <translation>Crear uno</translation>
    </message>
    <message>
        <source>Draws an arm in the character’s own colours and line</source>
        <translation>Dibuja un brazo con los colores y el trazo del personaje</translation>
    </message>
    <message>
        <source>There is no puppet here. File → Animate a Drawing makes one.</source>
        <translation>Aquí no hay marioneta. Archivo → Animar un dibujo crea una.</translation>
    </message>
    <message>
        <source>It Has No More</source>
        <translation>No tiene más</translation>
    </message>
    <message>
        <source>It Has None</source>
        <translation>No tiene</translation>
    </message>
    <message>
        <source>Add a part: %1</source>
        <translation>Añadir una parte: %1</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>Responder una pregunta</translation>
    </message>
    <message>
        <source>Remove a part</source>
        <translation>Quitar una parte</translation>
    </message>
    <message>
        <source>Give a clip its own drawing</source>
        <translation>Dar a un clip su propio dibujo</translation>
    </message>
</context>
<context>
    <name>skinsmith::RigView</name>
    <message>
        <source>Parts and joints</source>
        <translation>Partes y articulaciones</translation>
    </message>
    <message>
        <source>Move a region to another part</source>
        <translation>Pasar una zona a otra parte</translation>
    </message>
    <message>
        <source>Brush a part</source>
        <translation>Pintar una parte</translation>
    </message>
    <message>
        <source>Move a joint</source>
        <translation>Mover una articulación</translation>
    </message>
</context>
<context>
    <name>skinsmith::SaveCommands</name>
    <message>
        <source>Another program changed “%1”, in: %2
You have unsaved changes in: %3

Keeping yours takes only the other files from the disk. Reloading takes them all, and can be undone.</source>
        <translation>Otro programa cambió «%1» en: %2
Tienes cambios sin guardar en: %3

Si conservas los tuyos, solo se toman del disco los demás archivos. Si recargas, se toman todos, y se puede deshacer.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Save First</source>
        <translation>Guardar antes</translation>
    </message>
    <message>
        <source>This works on the saved files. Save the changes to “%1” first?</source>
        <translation>Esto usa los archivos guardados. ¿Guardar antes los cambios de «%1»?</translation>
    </message>
    <message>
        <source>Reloaded %1, which changed on the disk</source>
        <translation>Se recargó %1, que cambió en el disco</translation>
    </message>
    <message>
        <source>Not reloaded yet. %1</source>
        <translation>Aún no se recargó. %1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Changed on the Disk</source>
        <translation>Cambió en el disco</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>%1 The old files are as they were, and your changes are still here.</source>
        <translation>%1 Los archivos anteriores están intactos y tus cambios siguen aquí.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>PNG (*.png);;Lossless WebP (*.webp)</source>
        <translation>PNG (*.png);;WebP sin pérdida (*.webp)</translation>
    </message>
    <message>
        <source>The sheet and its cells are added to this catalog.</source>
        <translation>La hoja y sus celdas se añaden a este catálogo.</translation>
    </message>
    <message>
        <source>The skin’s files go into this folder.</source>
        <translation>Los archivos de la skin van a esta carpeta.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Conservar los míos</translation>
    </message>
    <message>
        <source>Store as PNG</source>
        <translation>Guardar como PNG</translation>
    </message>
    <message>
        <source>Skinsmith projects (*.skinsmith)</source>
        <translation>Proyectos de Skinsmith (*.skinsmith)</translation>
    </message>
    <message>
        <source>Name the project</source>
        <translation>Nombrar el proyecto</translation>
    </message>
    <message>
        <source>Save as a &amp;Project…</source>
        <translation>Guardar como &amp;proyecto…</translation>
    </message>
    <message>
        <source>Save a Project, or Flatten</source>
        <translation>Guardar un proyecto o acoplar</translation>
    </message>
    <message>
        <source>A project keeps everything, and exports skins. These files then stay as they are.</source>
        <translation>Un proyecto lo conserva todo y exporta skins. Estos archivos quedan entonces como están.</translation>
    </message>
    <message>
        <source>Save a &amp;Project…</source>
        <translation>Guardar un &amp;proyecto…</translation>
    </message>
    <message>
        <source>&amp;Flatten</source>
        <translation>&amp;Acoplar</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Acoplar</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se escribió %1.</translation>
    </message>
    <message>
        <source>The files of “%1” cannot hold all of this work. Flattening replaces them, and leaves out:</source>
        <translation>Los archivos de «%1» no pueden contener todo este trabajo. Al acoplar se reemplazan, y se pierde:</translation>
    </message>
</context>
<context>
    <name>skinsmith::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
</context>
<context>
    <name>skinsmith::SelectionActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>&amp;Anular la selección</translation>
    </message>
    <message>
        <source>&amp;Invert the Selection</source>
        <translation>&amp;Invertir la selección</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>Rotate Le&amp;ft</source>
        <translation>Girar a la i&amp;zquierda</translation>
    </message>
    <message>
        <source>Rotate Ri&amp;ght</source>
        <translation>&amp;Girar a la derecha</translation>
    </message>
    <message>
        <source>&amp;Scale and Rotate…</source>
        <translation>Escalar &amp;y girar…</translation>
    </message>
    <message>
        <source>Mark the Selection as the &amp;Mouth</source>
        <translation>&amp;Marcar la selección como boca</translation>
    </message>
    <message>
        <source>Mark the Selection as the &amp;Badge</source>
        <translation>Marcar la selección como i&amp;nsignia</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>The whole frame, about its anchor.</source>
        <translation>Todo el fotograma, en torno a su ancla.</translation>
    </message>
    <message>
        <source>About the middle.</source>
        <translation>En torno al centro.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Smooth, for painted art</source>
        <translation>Suavizar, para arte pintado</translation>
    </message>
    <message>
        <source>Scale and rotate</source>
        <translation>Escalar y girar</translation>
    </message>
    <message>
        <source>Turn and Scale about a Pi&amp;vot</source>
        <translation>Girar y escalar sobre un pivote</translation>
    </message>
    <message>
        <source>H&amp;ue, Saturation and Brightness…</source>
        <translation>Tono, saturación y brillo…</translation>
    </message>
    <message>
        <source>&amp;Outline…</source>
        <translation>Contorno…</translation>
    </message>
    <message>
        <source>About the pivot.</source>
        <translation>Sobre el pivote.</translation>
    </message>
    <message>
        <source>Mark the mouth</source>
        <translation>Marcar la boca</translation>
    </message>
    <message>
        <source>Mark the badge</source>
        <translation>Marcar la insignia</translation>
    </message>
    <message>
        <source>&amp;Grow, Shrink or Feather…</source>
        <translation>Ampliar, reducir o difuminar…</translation>
    </message>
    <message>
        <source>A negative number shrinks the selection. Feathering makes changes fade out across its rim.</source>
        <translation>Un número negativo reduce la selección. Al difuminar, los cambios se desvanecen a través de su borde.</translation>
    </message>
    <message>
        <source>Grow by</source>
        <translation>Ampliar en</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Difuminar</translation>
    </message>
</context>
<context>
    <name>skinsmith::SheetDialog</name>
    <message>
        <source>New Sheet</source>
        <translation>Nueva hoja</translation>
    </message>
    <message>
        <source>Split into Cells</source>
        <translation>Dividir en celdas</translation>
    </message>
    <message>
        <source>A blank cell for each mode, and an entry in the manifest. The catalog is made if need be.</source>
        <translation>Una celda en blanco por modo y una entrada en el manifiesto. El catálogo se crea si hace falta.</translation>
    </message>
    <message>
        <source>Each row becomes a mode; name one mode to take every row. The sheet is added if need be.</source>
        <translation>Cada fila pasa a ser un modo; indica uno solo para que tome todas las filas. La hoja se añade si hace falta.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Tamaño de celda</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>From the sheet, or the image</source>
        <translation>Según la hoja o la imagen</translation>
    </message>
</context>
<context>
    <name>skinsmith::ShortcutsDialog</name>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Nuevo atajo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Restablecer todos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1 has a fixed use in one of the views. Choose other keys.</source>
        <translation>%1 tiene un uso fijo en una de las vistas. Elige otras teclas.</translation>
    </message>
    <message>
        <source>Choose a command, press Enter, then press its new keys.</source>
        <translation>Elige un comando, pulsa Intro y luego sus nuevas teclas.</translation>
    </message>
    <message>
        <source>Taken from: %1</source>
        <translation>Se ha quitado de: %1</translation>
    </message>
</context>
<context>
    <name>skinsmith::SmallSkinDialog</name>
    <message>
        <source>It is redrawn in 24×24 pixels, which any terminal can show.</source>
        <translation>Se redibuja en 24×24 píxeles, que cualquier terminal puede mostrar.</translation>
    </message>
    <message>
        <source>It is redrawn as an NPC’s sheet, and added to the catalog in that folder.</source>
        <translation>Se redibuja como hoja de un NPC y se añade al catálogo de esa carpeta.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The head</source>
        <translation>La cabeza</translation>
    </message>
    <message>
        <source>The whole body</source>
        <translation>El cuerpo entero</translation>
    </message>
    <message>
        <source>Snap enlarged pixel art to its true grid</source>
        <translation>Ajustar el pixel art ampliado a su cuadrícula real</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Tamaño de celda</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
</context>
<context>
    <name>skinsmith::SoundTrack</name>
    <message>
        <source>Speak</source>
        <translation>Hablar</translation>
    </message>
    <message>
        <source>Play the sound. “talking” takes over until it ends.</source>
        <translation>Reproducir el sonido. «talking» se impone hasta que termina.</translation>
    </message>
    <message>
        <source>Load a sound…</source>
        <translation>Cargar sonido…</translation>
    </message>
    <message>
        <source>Silent: no audio device</source>
        <translation>Silencio: sin dispositivo de audio</translation>
    </message>
    <message>
        <source>%1 s, %2</source>
        <translation>%1 s, %2</translation>
    </message>
</context>
<context>
    <name>skinsmith::SpriteCommands</name>
    <message>
        <source>&amp;New Sheet…</source>
        <translation>&amp;Nueva hoja…</translation>
    </message>
    <message>
        <source>Split a Strip or &amp;Grid…</source>
        <translation>&amp;Dividir tira o cuadrícula…</translation>
    </message>
    <message>
        <source>Choose the &amp;Content Folder…</source>
        <translation>Elegir carpeta de &amp;contenido…</translation>
    </message>
    <message>
        <source>Content…</source>
        <translation>Contenido…</translation>
    </message>
    <message>
        <source>Items, NPCs and behaviours come from %1</source>
        <translation>Los objetos, NPC y comportamientos vienen de %1</translation>
    </message>
    <message>
        <source>Choose the game’s item, NPC and behaviour YAML, to check it and to use its mappings</source>
        <translation>Elige el YAML de objetos, NPC y comportamientos del juego para comprobarlo y usar sus asignaciones</translation>
    </message>
    <message>
        <source>Choose the Strip or Grid</source>
        <translation>Elegir la tira o cuadrícula</translation>
    </message>
    <message>
        <source>Images (*.png *.webp);;All files (*)</source>
        <translation>Imágenes (*.png *.webp);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose the Content Folder</source>
        <translation>Elegir carpeta de contenido</translation>
    </message>
</context>
<context>
    <name>skinsmith::StageHandles</name>
    <message>
        <source>Things on the stage</source>
        <translation>Elementos del escenario</translation>
    </message>
    <message>
        <source>Words on the stage</source>
        <translation>Texto del escenario</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Reset Its Position</source>
        <translation>Restablecer su posición</translation>
    </message>
    <message>
        <source>In Front of the Character</source>
        <translation>Delante del personaje</translation>
    </message>
    <message>
        <source>Behind the Character</source>
        <translation>Detrás del personaje</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add a Prop Here</source>
        <translation>Añadir un accesorio aquí</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
</context>
<context>
    <name>skinsmith::StageInspector</name>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Accesorio</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Accesorios</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>UI</source>
        <translation>IU</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Celda</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estirar</translation>
    </message>
    <message>
        <source>% wide</source>
        <translation>% de ancho</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Offset by half a tile</source>
        <translation>Desplazar media baldosa</translation>
    </message>
    <message>
        <source>Light up seams</source>
        <translation>Resaltar costuras</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>Habitual: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>omitido</translation>
    </message>
    <message>
        <source>Use the scene’s and the skin’s own words again</source>
        <translation>Volver a seguir la escena y la skin</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Drag the character or a prop. Right-click for more, and double-click the words to change them.</source>
        <translation>Arrastra el personaje o un objeto. Haz clic derecho para ver más, y doble clic en los textos para cambiarlos.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Suelo</translation>
    </message>
</context>
<context>
    <name>skinsmith::StageSession</name>
    <message>
        <source>Change the stage</source>
        <translation>Cambiar el escenario</translation>
    </message>
</context>
<context>
    <name>skinsmith::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Loading the stage…</source>
        <translation>Cargando el escenario…</translation>
    </message>
</context>
<context>
    <name>skinsmith::StateBar</name>
    <message>
        <source>Copy the Content &amp;Snippet</source>
        <translation>Copiar el &amp;fragmento de contenido</translation>
    </message>
    <message>
        <source>Item or NPC</source>
        <translation>Objeto o NPC</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Wind-up</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Copy snippet</source>
        <translation>Copiar fragmento</translation>
    </message>
    <message>
        <source>The state that the game is in</source>
        <translation>El estado en que está el juego</translation>
    </message>
    <message>
        <source>An attack is being wound up, which overrides any state</source>
        <translation>Se está preparando un ataque, lo que prevalece sobre cualquier estado</translation>
    </message>
    <message>
        <source>What is drawn</source>
        <translation>Lo que se dibuja</translation>
    </message>
    <message>
        <source>Judge this cell as</source>
        <translation>Evaluar celda como</translation>
    </message>
    <message>
        <source>None of these states draws “%1”.</source>
        <translation>Ninguno de estos estados dibuja «%1».</translation>
    </message>
    <message>
        <source>This kind has no states to map. The game draws “%1” unless it asks for a mode by name.</source>
        <translation>Este tipo no tiene estados que asignar. El juego dibuja «%1», salvo que pida un modo por su nombre.</translation>
    </message>
    <message>
        <source>“%1” draws “%2”. %3</source>
        <translation>«%1» dibuja «%2». %3</translation>
    </message>
    <message>
        <source>The item or NPC that maps states to modes</source>
        <translation>El objeto o NPC que asigna modos a los estados</translation>
    </message>
</context>
<context>
    <name>skinsmith::StateWheelView</name>
    <message>
        <source>State wheel</source>
        <translation>Rueda de estados</translation>
    </message>
</context>
<context>
    <name>skinsmith::StoryBar</name>
    <message>
        <source>Play the Story</source>
        <translation>Reproducir historia</translation>
    </message>
    <message>
        <source>Add a Beat</source>
        <translation>Añadir escena</translation>
    </message>
    <message>
        <source>All Nine States</source>
        <translation>Los nueve estados</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>The beat’s clip</source>
        <translation>Clip de la escena</translation>
    </message>
    <message>
        <source>The beat’s prop</source>
        <translation>Accesorio de la escena</translation>
    </message>
    <message>
        <source>The beat’s length</source>
        <translation>Duración de la escena</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>The beat’s status line</source>
        <translation>Línea de estado de la escena</translation>
    </message>
    <message>
        <source>Status line</source>
        <translation>Línea de estado</translation>
    </message>
    <message>
        <source>Usual prop</source>
        <translation>Accesorio habitual</translation>
    </message>
    <message>
        <source>No prop</source>
        <translation>Sin accesorio</translation>
    </message>
    <message>
        <source>Remove the Beat</source>
        <translation>Quitar escena</translation>
    </message>
    <message>
        <source>Move the Beat Earlier</source>
        <translation>Adelantar escena</translation>
    </message>
    <message>
        <source>Move the Beat Later</source>
        <translation>Retrasar escena</translation>
    </message>
</context>
<context>
    <name>skinsmith::StoryStrip</name>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Add beats to play several clips in turn.</source>
        <translation>Añade escenas para reproducir varios clips seguidos.</translation>
    </message>
</context>
<context>
    <name>skinsmith::StripCutsView</name>
    <message>
        <source>Cuts between the poses</source>
        <translation>Cortes entre las poses</translation>
    </message>
    <message>
        <source>Drag a cut. Double-click to add one, and right-click to remove one.
Click what is boxed to bring it back, and a gap to clear or keep it.</source>
        <translation>Arrastra un corte. Haz doble clic para añadir uno y clic derecho para quitarlo.
Haz clic en lo recuadrado para recuperarlo, y en un hueco para vaciarlo o conservarlo.</translation>
    </message>
</context>
<context>
    <name>skinsmith::SwatchGrid</name>
    <message>
        <source>None yet</source>
        <translation>Aún ninguno</translation>
    </message>
</context>
<context>
    <name>skinsmith::TerminalInspector</name>
    <message>
        <source>Plan mode</source>
        <translation>Modo plan</translation>
    </message>
    <message>
        <source>Light terminal</source>
        <translation>Terminal clara</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Context used</source>
        <translation>Contexto usado</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>Mouth check</source>
        <translation>Comprobar boca</translation>
    </message>
    <message>
        <source>Unmark the mouth</source>
        <translation>Desmarcar la boca</translation>
    </message>
    <message>
        <source>Blue is what talking changes; red is not the mouth. Drag on the picture to mark the mouth.</source>
        <translation>En azul, lo que cambia al hablar; en rojo, lo que no es la boca. Arrastra sobre la imagen para marcar la boca.</translation>
    </message>
</context>
<context>
    <name>skinsmith::TerminalView</name>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>%1 · %2% used</source>
        <translation>%1 · %2% usado</translation>
    </message>
    <message>
        <source>&gt; ship it_</source>
        <translation>&gt; publícalo_</translation>
    </message>
    <message>
        <source>&gt; fix the failing test

• Read src/forge.cpp
• Edited src/forge.cpp (+4 −1)
• Ran the tests: 41 passed</source>
        <translation>&gt; arregla la prueba que falla

• Leí src/forge.cpp
• Edité src/forge.cpp (+4 −1)
• Ejecuté las pruebas: 41 pasan</translation>
    </message>
</context>
<context>
    <name>skinsmith::Timeline</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>%1, played %2× slower</source>
        <translation>%1, %2× más lento</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
</context>
<context>
    <name>skinsmith::ToolActions</name>
    <message>
        <source>Smaller Brush</source>
        <translation>Pincel más pequeño</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Pincel más grande</translation>
    </message>
    <message>
        <source>Swap the Two Colours</source>
        <translation>Intercambiar colores</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Simetría izquierda-derecha</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Simetría arriba-abajo</translation>
    </message>
    <message>
        <source>Wrap Round the Edges</source>
        <translation>Continuar tras los bordes</translation>
    </message>
    <message>
        <source>Playing Preview</source>
        <translation>Vista previa animada</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Soft Brush</source>
        <translation>Pincel suave</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Cuentagotas</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Replace a Colour</source>
        <translation>Reemplazar color</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Marquee</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lazo</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Varita</translation>
    </message>
    <message>
        <source>Paint Behind</source>
        <translation>Pintar detrás</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Tramado</translation>
    </message>
    <message>
        <source>Paint on All the Selected Frames</source>
        <translation>Pintar en todos los fotogramas seleccionados</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Degradado</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Deformar</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Sanear</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Clonar</translation>
    </message>
    <message>
        <source>Elliptical Marquee</source>
        <translation>Marco elíptico</translation>
    </message>
    <message>
        <source>Polygon Lasso</source>
        <translation>Lazo poligonal</translation>
    </message>
</context>
<context>
    <name>skinsmith::Tr</name>
    <message>
        <source>Its frames have over %1 megapixels, which is the limit.</source>
        <translation>Sus fotogramas superan el límite de %1 megapíxeles.</translation>
    </message>
    <message>
        <source>Frame %1 is damaged and does not decode. Export it again.</source>
        <translation>El fotograma %1 está dañado y no se puede decodificar. Vuelve a exportarlo.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> y </translation>
    </message>
    <message>
        <source>%1 plays.</source>
        <translation>Se reproduce %1.</translation>
    </message>
    <message>
        <source>%1 is missing, so %2 plays.</source>
        <translation>Falta %1, así que se reproduce %2.</translation>
    </message>
    <message>
        <source>%1 are missing, so %2 plays.</source>
        <translation>Faltan %1, así que se reproduce %2.</translation>
    </message>
    <message>
        <source>Acts out “%1”.</source>
        <translation>Representa «%1».</translation>
    </message>
    <message>
        <source>First draw one whole figure at rest, turned three-quarters toward the right. Every frame is this same character, in the same colours and at the same size.</source>
        <translation>Dibuja primero una figura entera en reposo, girada tres cuartos hacia la derecha. Todos los fotogramas son este mismo personaje, con los mismos colores y el mismo tamaño.</translation>
    </message>
    <message>
        <source>Give it a bold outline and large shapes. Any emblem is on its chest.</source>
        <translation>Dale un contorno marcado y formas grandes. Si hay emblema, va en el pecho.</translation>
    </message>
    <message>
        <source>Use a transparent background, or one flat colour that the character has nowhere, such as magenta #FF00FF.</source>
        <translation>Usa un fondo transparente o de un color plano que el personaje no tenga, como el magenta #FF00FF.</translation>
    </message>
    <message>
        <source>A frame ends up %1 px.</source>
        <translation>Cada fotograma acaba midiendo %1 px.</translation>
    </message>
    <message>
        <source>All art stays within x %1–%2 and y %3–%4.</source>
        <translation>Todo el arte queda dentro de x %1–%2 e y %3–%4.</translation>
    </message>
    <message>
        <source>The feet stand on y = %1, centred on x = %2. At rest the figure is %3–%4 px tall.</source>
        <translation>Los pies se apoyan en y = %1, centrados en x = %2. En reposo, la figura mide %3–%4 px de alto.</translation>
    </message>
    <message>
        <source>Draw each row as one image, with its poses from left to right, apart from each other and on one ground line. It may be larger than the frames: importing scales it.</source>
        <translation>Dibuja cada fila como una sola imagen, con las poses de izquierda a derecha, separadas y sobre una misma línea de suelo. Puede ser mayor que los fotogramas: se escala al importar.</translation>
    </message>
    <message>
        <source>Leave out shadows, floors, sparkles, speed lines, frame numbers and the guide’s own lines.</source>
        <translation>No incluyas sombras, suelos, destellos, líneas de velocidad, números de fotograma ni las líneas de la guía.</translation>
    </message>
    <message>
        <source>The character</source>
        <translation>El personaje</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message numerus="yes">
        <source>%1: exactly %n frame(s)</source>
        <translation>
            <numerusform>%1: exactamente %n fotograma</numerusform>
            <numerusform>%1: exactamente %n fotogramas</numerusform>
        </translation>
    </message>
    <message>
        <source>The feet stay in one place.</source>
        <translation>Los pies no se mueven de su lugar.</translation>
    </message>
    <message>
        <source>It loops in %1 ms, so the last frame leads back to the first. Name the image %2.png.</source>
        <translation>Se repite cada %1 ms, así que el último fotograma enlaza con el primero. Llama a la imagen %2.png.</translation>
    </message>
    <message>
        <source>The layout</source>
        <translation>La disposición</translation>
    </message>
    <message>
        <source>Pixel art of %1×%2 px a frame, with all frames side by side in one row of a PNG, and at most %3 of them.</source>
        <translation>Pixel art de %1×%2 px por fotograma, con todos los fotogramas seguidos en una sola fila de un PNG, y %3 como máximo.</translation>
    </message>
    <message>
        <source>Each pixel is solid or clear. A terminal draws two pixels to a character, so use few colours and a large face.</source>
        <translation>Cada píxel es sólido o transparente. Una terminal dibuja dos píxeles por carácter, así que usa pocos colores y una cara grande.</translation>
    </message>
    <message>
        <source>It must read on both a dark and a light terminal.</source>
        <translation>Debe verse bien tanto en una terminal oscura como en una clara.</translation>
    </message>
    <message>
        <source>Talking changes at most %1 pixels, within %2.</source>
        <translation>Al hablar cambian como máximo %1 píxeles, dentro de %2.</translation>
    </message>
    <message>
        <source>It may also be drawn more and more tired, as %1.</source>
        <translation>También puede dibujarse cada vez más cansado, como %1.</translation>
    </message>
    <message>
        <source>An even texture that fills the cell and wraps on all four sides, with no feature in the middle.</source>
        <translation>Una textura uniforme que llena la celda y empalma por los cuatro lados, sin nada que destaque en el centro.</translation>
    </message>
    <message>
        <source>Something to gather: whole, being worked, and used up, each in the same spot.</source>
        <translation>Algo que se recolecta: entero, en explotación y agotado, siempre en el mismo lugar.</translation>
    </message>
    <message>
        <source>Something that holds items, with an outline that tells it from the ground.</source>
        <translation>Algo que guarda objetos, con un contorno que lo distingue del suelo.</translation>
    </message>
    <message>
        <source>One creature that faces the front in every mode, at one size. Its wind-up must read as danger at a glance.</source>
        <translation>Una criatura que mira al frente en todos los modos, con un solo tamaño. Cuando prepara un ataque, el peligro debe notarse de un vistazo.</translation>
    </message>
    <message>
        <source>One object, as large as the margin allows.</source>
        <translation>Un solo objeto, tan grande como permita el margen.</translation>
    </message>
    <message>
        <source>A roof or a wall as seen from above, which meets its neighbours at the cell’s edges.</source>
        <translation>Un techo o un muro visto desde arriba, que empalma con sus vecinos en los bordes de la celda.</translation>
    </message>
    <message>
        <source>Anything else that is drawn on the map.</source>
        <translation>Cualquier otra cosa que se dibuje en el mapa.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Each frame is a square PNG of its own, of %1 px; usually %2.</source>
        <translation>Cada fotograma es un PNG cuadrado aparte, de %1 px; por lo general, %2.</translation>
    </message>
    <message>
        <source>Draw these modes: %1.</source>
        <translation>Dibuja estos modos: %1.</translation>
    </message>
    <message>
        <source>The background is transparent. It stands at the bottom centre, with a margin at the top and the sides.</source>
        <translation>El fondo es transparente. La figura se apoya abajo, en el centro, con margen arriba y a los lados.</translation>
    </message>
    <message>
        <source>The game may ask for these states; one without a mode of its own borrows another: %1.</source>
        <translation>El juego puede pedir estos estados; el que no tiene modo propio usa otro: %1.</translation>
    </message>
    <message>
        <source>%1 (%2). For one, %3</source>
        <translation>%1 (%2). Por ejemplo: %3</translation>
    </message>
    <message>
        <source>A reviewer on %1 frame %2: %3</source>
        <translation>Un revisor, sobre el fotograma %2 de %1: %3</translation>
    </message>
    <message>
        <source>What was wrong with the last try</source>
        <translation>Qué falló en el último intento</translation>
    </message>
    <message>
        <source>The rules found nothing.</source>
        <translation>Las reglas no hallaron nada.</translation>
    </message>
    <message>
        <source>A kind, and a contract for sprites, go with the format flatland and no other.</source>
        <translation>El tipo y el contrato de sprites solo se usan con el formato flatland.</translation>
    </message>
    <message>
        <source>There is no clip “%1”. The clips are: %2.</source>
        <translation>No existe el clip «%1». Los clips son: %2.</translation>
    </message>
    <message>
        <source>Brief: %1</source>
        <translation>Encargo: %1</translation>
    </message>
    <message>
        <source>What a reviewer will check</source>
        <translation>Qué comprobará un revisor</translation>
    </message>
    <message>
        <source>“%1” %2, so it was not opened. Keep sheets inside the catalog.</source>
        <translation>La ruta «%1» %2, así que no se abrió. Mantén las hojas dentro del catálogo.</translation>
    </message>
    <message>
        <source>There is no file “%1”. Add it, or remove the entry.</source>
        <translation>No existe el archivo «%1». Añádelo o quita la entrada.</translation>
    </message>
    <message>
        <source>The entry’s id is “%1”, but %2 calls itself “%3”. Make them the same.</source>
        <translation>El id de la entrada es «%1», pero %2 se identifica como «%3». Haz que coincidan.</translation>
    </message>
    <message>
        <source>“%1” is already listed on line %2. Keep one entry.</source>
        <translation>«%1» ya figura en la línea %2. Deja una sola entrada.</translation>
    </message>
    <message>
        <source>%1 is already listed under another id. Keep one entry.</source>
        <translation>%1 ya figura con otro id. Deja una sola entrada.</translation>
    </message>
    <message>
        <source>The manifest does not list this sheet, so the game never loads it. Add an entry for it.</source>
        <translation>El manifiesto no incluye esta hoja, así que el juego nunca la carga. Añádele una entrada.</translation>
    </message>
    <message>
        <source>No sheet uses this picture.</source>
        <translation>Ninguna hoja usa esta imagen.</translation>
    </message>
    <message>
        <source>Not written: the file has errors, and what could not be read would be lost. Mend them in a text editor first.</source>
        <translation>No se guardó: el archivo tiene errores y se perdería lo que no se pudo leer. Corrígelos antes en un editor de texto.</translation>
    </message>
    <message>
        <source>Not written: this manifest has no list of “sheets”.</source>
        <translation>No se guardó: este manifiesto no tiene una lista «sheets».</translation>
    </message>
    <message>
        <source>The folder holds too many files to search. Name the one with the item and NPC YAML.</source>
        <translation>La carpeta tiene demasiados archivos para buscar. Indica la que contiene el YAML de objetos y NPC.</translation>
    </message>
    <message>
        <source>Cells of %1 px are not a size that the game takes. Choose one of %2.</source>
        <translation>El juego no admite celdas de %1 px. Elige uno de estos tamaños: %2.</translation>
    </message>
    <message>
        <source>The image is %1, which does not divide into cells of %2 px.</source>
        <translation>La imagen mide %1 y no se puede dividir en celdas de %2 px.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n row(s) of %1 px. Name a mode for each, or one for all.</source>
        <translation>
            <numerusform>Tiene %n fila de %1 px. Indica un modo para ella.</numerusform>
            <numerusform>Tiene %n filas de %1 px. Indica un modo para cada una, o uno para todas.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be a sheet’s id. Use a-z, 0-9, “_”, “.” and “-”, as in npc.goblin.</source>
        <translation>«%1» no puede ser el id de una hoja. Usa a-z, 0-9, «_», «.» y «-», como en npc.goblin.</translation>
    </message>
    <message>
        <source>A sheet’s file is named after its id, so this cannot be “%1”.</source>
        <translation>El archivo de una hoja se llama como su id, así que no puede ser «%1».</translation>
    </message>
    <message>
        <source>Each mode needs a name of its own, from a-z, 0-9, “_”, “.” and “-”.</source>
        <translation>Cada modo necesita un nombre propio, formado por a-z, 0-9, «_», «.» y «-».</translation>
    </message>
    <message>
        <source>This sheet is there already. Choose another id.</source>
        <translation>Esta hoja ya existe. Elige otro id.</translation>
    </message>
    <message>
        <source>The id “%1” does not say what kind of sheet it is. Choose one of %2.</source>
        <translation>El id «%1» no indica de qué tipo es la hoja. Elige uno de estos: %2.</translation>
    </message>
    <message>
        <source>The mode “%1” has art already.</source>
        <translation>El modo «%1» ya tiene arte.</translation>
    </message>
    <message>
        <source>There is a picture here already.</source>
        <translation>Aquí ya hay una imagen.</translation>
    </message>
    <message>
        <source>There is another file here already.</source>
        <translation>Aquí ya hay otro archivo.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cell(s) of %2, starting with %3</source>
        <translation>
            <numerusform>%1: %n celda de %2, a partir de %3</numerusform>
            <numerusform>%1: %n celdas de %2, a partir de %3</numerusform>
        </translation>
    </message>
    <message>
        <source>The entries for these are gone, with any keys and comments in them. The files stay: %1</source>
        <translation>Se quitaron estas entradas, con sus claves y comentarios. Los archivos se conservan: %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>The sheet’s cells are %1 px, not %2.</source>
        <translation>Las celdas de la hoja son de %1 px, no de %2.</translation>
    </message>
    <message>
        <source>There is no art to put in it.</source>
        <translation>No hay arte que poner en ella.</translation>
    </message>
    <message>
        <source>The art is %1 px across, and a cell is %2.</source>
        <translation>El arte mide %1 px de ancho, y una celda, %2.</translation>
    </message>
    <message>
        <source>a number of frames a second, above 0</source>
        <translation>un número de fotogramas por segundo mayor que 0</translation>
    </message>
    <message>
        <source>“%1” is empty, so there is nothing to draw.</source>
        <translation>«%1» está vacío, así que no hay nada que dibujar.</translation>
    </message>
    <message>
        <source>The mode “%1” is repeated. Keep one.</source>
        <translation>El modo «%1» se repite. Deja solo uno.</translation>
    </message>
    <message>
        <source>“%1” %2, so it was not opened. Keep cells inside the catalog.</source>
        <translation>La ruta «%1» %2, así que no se abrió. Mantén las celdas dentro del catálogo.</translation>
    </message>
    <message>
        <source>With this cell the sheet is over the limit of 64 megapixels, so it and the rest were not read.</source>
        <translation>Con esta celda, la hoja supera el límite de 64 megapíxeles, así que no se leyeron ni esta ni las demás.</translation>
    </message>
    <message>
        <source>The sheet has a mode named “%1”.</source>
        <translation>La hoja tiene un modo llamado «%1».</translation>
    </message>
    <message>
        <source>“%1” counts as “%2”.</source>
        <translation>«%1» cuenta como «%2».</translation>
    </message>
    <message>
        <source>“%1” is the default for “%2”.</source>
        <translation>«%1» es el predeterminado para «%2».</translation>
    </message>
    <message>
        <source>“%1” is another name for “%2”.</source>
        <translation>«%1» es otro nombre de «%2».</translation>
    </message>
    <message>
        <source>No mode matches “%1”, so the sheet’s first mode is drawn.</source>
        <translation>Ningún modo corresponde a «%1», así que se dibuja el primero de la hoja.</translation>
    </message>
    <message>
        <source>%1:%2 maps “%3” to “%4”.</source>
        <translation>%1:%2 asigna «%3» a «%4».</translation>
    </message>
    <message>
        <source>That is not a mode, so it is ignored.</source>
        <translation>Eso no es un modo, así que se omite.</translation>
    </message>
    <message>
        <source>A wind-up makes the key “telegraph”.</source>
        <translation>Al preparar un ataque, la clave pasa a ser «telegraph».</translation>
    </message>
    <message>
        <source>its canvas has another size</source>
        <translation>su lienzo tiene otro tamaño</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) changed</source>
        <translation>
            <numerusform>cambió %Ln píxel</numerusform>
            <numerusform>cambiaron %Ln píxeles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the hidden RGB of %Ln pixel(s) changed</source>
        <translation>
            <numerusform>cambió el RGB oculto de %Ln píxel</numerusform>
            <numerusform>cambió el RGB oculto de %Ln píxeles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ms, was %2 ms</source>
        <translation>%1 ms, antes %2 ms</translation>
    </message>
    <message>
        <source>added</source>
        <translation>añadido</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>eliminado</translation>
    </message>
    <message>
        <source>“%1”, was “%2”</source>
        <translation>«%1», antes «%2»</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) changed</source>
        <translation>
            <numerusform>%n fotograma cambiado</numerusform>
            <numerusform>%n fotogramas cambiados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) added</source>
        <translation>
            <numerusform>%n fotograma añadido</numerusform>
            <numerusform>%n fotogramas añadidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) removed</source>
        <translation>
            <numerusform>%n fotograma eliminado</numerusform>
            <numerusform>%n fotogramas eliminados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n timing(s) changed</source>
        <translation>
            <numerusform>%n tiempo cambiado</numerusform>
            <numerusform>%n tiempos cambiados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) changed</source>
        <translation>
            <numerusform>%n opción cambiada</numerusform>
            <numerusform>%n opciones cambiadas</numerusform>
        </translation>
    </message>
    <message>
        <source>The frames and timings are the same</source>
        <translation>Los fotogramas y los tiempos son iguales</translation>
    </message>
    <message>
        <source>Before, after and difference: blue was added, orange removed, pink changed.</source>
        <translation>Antes, después y diferencia: en azul lo añadido, en naranja lo eliminado, en rosa lo cambiado.</translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>Estos son los primeros %1.</translation>
    </message>
    <message>
        <source>git could not be started. Is it installed?</source>
        <translation>No se pudo iniciar git. ¿Está instalado?</translation>
    </message>
    <message>
        <source>git says: %1</source>
        <translation>git dice: %1</translation>
    </message>
    <message>
        <source>It could not be taken out of git.</source>
        <translation>No se pudo extraer de git.</translation>
    </message>
    <message>
        <source>A sample is not in git.</source>
        <translation>Los ejemplos no están en git.</translation>
    </message>
    <message>
        <source>It is not in git’s %1.</source>
        <translation>No está en %1 de git.</translation>
    </message>
    <message>
        <source>must list from 1 to %1 durations</source>
        <translation>debe incluir de 1 a %1 duraciones</translation>
    </message>
    <message>
        <source>is empty, or another clip has it</source>
        <translation>está vacío o ya lo usa otro clip</translation>
    </message>
    <message>
        <source>must list at least one clip</source>
        <translation>debe incluir al menos un clip</translation>
    </message>
    <message>
        <source>describes an image of more than %1 px a side</source>
        <translation>describe una imagen de más de %1 px por lado</translation>
    </message>
    <message>
        <source>must list the lower end first</source>
        <translation>debe indicar primero el extremo menor</translation>
    </message>
    <message>
        <source>must lie within the cell</source>
        <translation>debe quedar dentro de la celda</translation>
    </message>
    <message>
        <source>must list at least one size</source>
        <translation>debe incluir al menos un tamaño</translation>
    </message>
    <message>
        <source>needs a text, since its id is not one of Skinsmith’s</source>
        <translation>necesita un texto, ya que su id no es de Skinsmith</translation>
    </message>
    <message>
        <source>is already in the checklist</source>
        <translation>ya está en la lista de control</translation>
    </message>
    <message>
        <source>is always an error, because what cannot be read cannot pass</source>
        <translation>siempre es un error, porque lo que no se puede leer no puede pasar</translation>
    </message>
    <message>
        <source>is not a rule. “skinsmith-cli rules” lists them</source>
        <translation>no es una regla. «skinsmith-cli rules» las enumera</translation>
    </message>
    <message>
        <source>“%1” is neither a contract file nor a built-in contract (%2).</source>
        <translation>«%1» no es un archivo de contrato ni un contrato integrado (%2).</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>el texto «%1»</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>a set of keys</source>
        <translation>un conjunto de claves</translation>
    </message>
    <message>
        <source>is repeated</source>
        <translation>se repite</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>must be a list of two numbers</source>
        <translation>debe ser una lista de dos números</translation>
    </message>
    <message>
        <source>is not a known key. The keys here are %1</source>
        <translation>no es una clave conocida. Aquí las claves son %1</translation>
    </message>
    <message>
        <source>is newer than this Skinsmith, which reads up to version %1</source>
        <translation>es más reciente que este Skinsmith, que lee hasta la versión %1</translation>
    </message>
    <message>
        <source>The file %1.</source>
        <translation>El archivo %1.</translation>
    </message>
    <message>
        <source>“%1” %2.</source>
        <translation>«%1» %2.</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>no está presente</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>debe ser %1, no %2</translation>
    </message>
    <message>
        <source>must list x, y, width and height</source>
        <translation>debe indicar x, y, ancho y alto</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>the text is not UTF-8. Save the file as UTF-8</source>
        <translation>el texto no es UTF-8. Guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <source>JSON has no comments. Remove this one</source>
        <translation>JSON no admite comentarios. Quita este</translation>
    </message>
    <message>
        <source>a comma follows the last entry. Remove it</source>
        <translation>hay una coma tras la última entrada. Quítala</translation>
    </message>
    <message>
        <source>there is a NUL byte. Remove it</source>
        <translation>hay un byte NUL. Quítalo</translation>
    </message>
    <message>
        <source>Not valid JSON at line %1, column %2: %3.</source>
        <translation>JSON no válido en la línea %1, columna %2: %3.</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep, which is the limit.</source>
        <translation>El archivo supera el límite de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>An alias contains itself, so the file has no end.</source>
        <translation>Un alias se contiene a sí mismo, así que el archivo no tiene fin.</translation>
    </message>
    <message>
        <source>With its aliases expanded the file is over the limit of %1 MB.</source>
        <translation>Con sus alias expandidos, el archivo supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation>Una clave debe ser texto simple.</translation>
    </message>
    <message>
        <source>Not valid YAML at line %1, column %2: %3.</source>
        <translation>YAML no válido en la línea %1, columna %2: %3.</translation>
    </message>
    <message>
        <source>Not written: the change would disturb another part of the file, as an alias or a block of text can. Make it in a text editor.</source>
        <translation>No se guardó: el cambio alteraría otra parte del archivo, como puede ocurrir con un alias o un bloque de texto. Hazlo en un editor de texto.</translation>
    </message>
    <message>
        <source>The catalog has too many cells for one picture. Name one sheet’s YAML.</source>
        <translation>El catálogo tiene demasiadas celdas para una sola imagen. Indica el YAML de una hoja.</translation>
    </message>
    <message>
        <source>Flatland3 catalog</source>
        <translation>Catálogo de Flatland3</translation>
    </message>
    <message>
        <source>of no known kind</source>
        <translation>de tipo desconocido</translation>
    </message>
    <message>
        <source>Flatland3 player atlas</source>
        <translation>Atlas del jugador de Flatland3</translation>
    </message>
    <message>
        <source>Flatland3 cell, %1</source>
        <translation>Celda de Flatland3, %1</translation>
    </message>
    <message>
        <source>Flatland3 sheet, %1</source>
        <translation>Hoja de Flatland3, %1</translation>
    </message>
    <message>
        <source>Atlas, version 2</source>
        <translation>Atlas, versión 2</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Pet, version 2</source>
        <translation>Mascota, versión 2</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Mascota</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Strips, read by their names</source>
        <translation>Tiras, leídas por su nombre</translation>
    </message>
    <message>
        <source>Avatar, in half blocks</source>
        <translation>Avatar, en medios bloques</translation>
    </message>
    <message>
        <source>Avatar, as an image</source>
        <translation>Avatar, como imagen</translation>
    </message>
    <message>
        <source>Standalone image</source>
        <translation>Imagen independiente</translation>
    </message>
    <message>
        <source>%1, %2, lossy %3</source>
        <translation>%1, %2, %3 con pérdida</translation>
    </message>
    <message>
        <source>%1, %2, lossless %3</source>
        <translation>%1, %2, %3 sin pérdida</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Usada por</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>Otras claves</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contrato</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s), %1 s</source>
        <translation>
            <numerusform>%n fot., %1 s</numerusform>
            <numerusform>%n fot., %1 s</numerusform>
        </translation>
    </message>
    <message>
        <source>once, %1</source>
        <translation>una vez, %1</translation>
    </message>
    <message>
        <source>hold, %1</source>
        <translation>mantener, %1</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1 (provisional)</translation>
    </message>
    <message>
        <source>%1 of %2, declared</source>
        <translation>%1 de %2, declarado</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1; lacks %2</source>
        <translation>%1; sin %2</translation>
    </message>
    <message>
        <source>It has no frames.</source>
        <translation>No tiene fotogramas.</translation>
    </message>
    <message>
        <source>This recovery file is damaged.</source>
        <translation>Este archivo de recuperación está dañado.</translation>
    </message>
    <message>
        <source>This recovery file is from a newer Skinsmith.</source>
        <translation>Este archivo de recuperación es de un Skinsmith más reciente.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>This cell’s file could not be read, so it cannot be drawn on. Restore the file, or delete the frame.</source>
        <translation>No se pudo leer el archivo de esta celda, así que no se puede dibujar en ella. Restaura el archivo o elimina el fotograma.</translation>
    </message>
    <message>
        <source>A mode’s name has only a-z, 0-9, “_”, “.” and “-”.</source>
        <translation>El nombre de un modo solo admite a-z, 0-9, «_», «.» y «-».</translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation>Un clip necesita un nombre.</translation>
    </message>
    <message>
        <source>A variant needs a name, such as v01.</source>
        <translation>Una variante necesita un nombre, como v01.</translation>
    </message>
    <message>
        <source>“%1” keeps its name. Add a clip from its frames instead.</source>
        <translation>«%1» conserva su nombre. Añade un clip a partir de sus fotogramas.</translation>
    </message>
    <message>
        <source>There is a “%1” already.</source>
        <translation>Ya existe «%1».</translation>
    </message>
    <message>
        <source>Change the clip</source>
        <translation>Cambiar el clip</translation>
    </message>
    <message>
        <source>Add a clip</source>
        <translation>Añadir un clip</translation>
    </message>
    <message>
        <source>The skin needs “%1” to rest in.</source>
        <translation>La skin necesita «%1» para el reposo.</translation>
    </message>
    <message>
        <source>Change the details</source>
        <translation>Cambiar los detalles</translation>
    </message>
    <message>
        <source>The skin needs a clip that runs right and one that runs left.</source>
        <translation>La skin necesita un clip que corra a la derecha y otro a la izquierda.</translation>
    </message>
    <message>
        <source>“%1” has %2 frames and “%3” has %4. Give them the same number first.</source>
        <translation>«%1» tiene %2 fotogramas y «%3» tiene %4. Iguala antes su número.</translation>
    </message>
    <message>
        <source>A GIMP palette starts with the line “GIMP Palette”.</source>
        <translation>Una paleta de GIMP empieza con la línea «GIMP Palette».</translation>
    </message>
    <message>
        <source>A colour is %1 numbers from 0 to 255.</source>
        <translation>Un color son %1 números de 0 a 255.</translation>
    </message>
    <message>
        <source>A palette has from 1 to %1 colours, and this has %2.</source>
        <translation>Una paleta tiene de 1 a %1 colores, y esta tiene %2.</translation>
    </message>
    <message>
        <source>The sheet is full: it holds at most %1 frames, and %2 px a side.</source>
        <translation>La hoja está llena: admite como máximo %1 fotogramas y %2 px por lado.</translation>
    </message>
    <message>
        <source>Another program has changed this file since it was read.</source>
        <translation>Otro programa cambió este archivo después de que se leyera.</translation>
    </message>
    <message>
        <source>A sample cannot be changed. Save a copy of it.</source>
        <translation>Un ejemplo no se puede modificar. Guarda una copia.</translation>
    </message>
    <message>
        <source>A skin in a zip cannot be changed there. Save a copy of it.</source>
        <translation>Una skin no se puede cambiar dentro de un zip. Guarda una copia.</translation>
    </message>
    <message>
        <source>%1 is animated, and saving over it would lose its other frames. Save a copy.</source>
        <translation>%1 es una animación y, al sobrescribirla, se perderían sus demás fotogramas. Guarda una copia.</translation>
    </message>
    <message>
        <source>%1 is not a PNG or WebP, so it cannot keep these pixels. Save a copy.</source>
        <translation>%1 no es PNG ni WebP, así que no puede conservar estos píxeles. Guarda una copia.</translation>
    </message>
    <message>
        <source>Not written: end the name in .png or .webp.</source>
        <translation>No se guardó: el nombre debe terminar en .png o .webp.</translation>
    </message>
    <message>
        <source>Not written: this file is in the way. Choose another folder.</source>
        <translation>No se guardó: este archivo ocupa su lugar. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>An atlas’s name ends in .png or .webp; anything else is a folder.</source>
        <translation>El nombre de un atlas termina en .png o .webp; lo demás es una carpeta.</translation>
    </message>
    <message>
        <source>There is something here already.</source>
        <translation>Aquí ya hay algo.</translation>
    </message>
    <message>
        <source>Move frames</source>
        <translation>Mover fotogramas</translation>
    </message>
    <message>
        <source>A clip needs at least one frame. Remove the clip instead.</source>
        <translation>Un clip necesita al menos un fotograma. Quita el clip entero.</translation>
    </message>
    <message>
        <source>Change the timing</source>
        <translation>Cambiar los tiempos</translation>
    </message>
    <message>
        <source>Not written: “%1” %2.</source>
        <translation>No se guardó: la ruta «%1» %2.</translation>
    </message>
    <message>
        <source>Not written: the file is read-only.</source>
        <translation>No se guardó: el archivo es de solo lectura.</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark. Save it as UTF-8 without one.</source>
        <translation>El archivo empieza con una marca de orden de bytes (BOM). Guárdalo como UTF-8 sin ella.</translation>
    </message>
    <message>
        <source>The manifest must be a set of keys in { }, not %1.</source>
        <translation>El manifiesto debe ser un conjunto de claves entre { }, no %1.</translation>
    </message>
    <message>
        <source>The file must be a set of keys, not %1.</source>
        <translation>El archivo debe ser un conjunto de claves, no %1.</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation>«%1» debe ser %2, no %3.</translation>
    </message>
    <message>
        <source>“%1” is repeated. Keep one.</source>
        <translation>«%1» se repite. Deja solo uno.</translation>
    </message>
    <message>
        <source>“%1” is missing or empty.</source>
        <translation>«%1» falta o está vacío.</translation>
    </message>
    <message>
        <source>“%1” is missing or empty. Write it out: a runtime may not follow “&lt;&lt;”.</source>
        <translation>«%1» falta o está vacío. Escríbelo explícitamente: un entorno de ejecución podría no seguir «&lt;&lt;».</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a whole number from 0 to 4294967295</source>
        <translation>un número entero de 0 a 4294967295</translation>
    </message>
    <message>
        <source>written as the whole number %1</source>
        <translation>el número entero %1, escrito así</translation>
    </message>
    <message>
        <source>“frame.anchor” must list two numbers, x and y.</source>
        <translation>«frame.anchor» debe indicar dos números, x e y.</translation>
    </message>
    <message>
        <source>“%1durationsMs” is empty. List one for each frame.</source>
        <translation>«%1durationsMs» está vacío. Indica una duración por fotograma.</translation>
    </message>
    <message>
        <source>“%1” must have a name and list at least one variant.</source>
        <translation>«%1» debe tener un nombre y al menos una variante.</translation>
    </message>
    <message>
        <source>“%1” has the variant “%2” twice. Rename one.</source>
        <translation>«%1» tiene dos veces la variante «%2». Renombra una.</translation>
    </message>
    <message>
        <source>“actions” is empty. Add at least one.</source>
        <translation>«actions» está vacío. Añade al menos una acción.</translation>
    </message>
    <message>
        <source>There are over %1 strips, which is the limit.</source>
        <translation>Se supera el límite de %1 tiras.</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>una lista de nombres</translation>
    </message>
    <message>
        <source>“%1”, the newest that this Skinsmith reads</source>
        <translation>«%1», lo más reciente que lee este Skinsmith</translation>
    </message>
    <message>
        <source>The strip’s path “%1” %2, so it was not opened. Put the strip in the package and name it from there.</source>
        <translation>La ruta de la tira «%1» %2, así que no se abrió. Pon la tira en el paquete e indica su ruta desde ahí.</translation>
    </message>
    <message>
        <source>Together the strips have over %1 megapixels, which is the limit.</source>
        <translation>En conjunto, las tiras superan el límite de %1 megapíxeles.</translation>
    </message>
    <message>
        <source>Its “schema” is not “%1”, and no image beside it is named after an action, as idle.png would be.</source>
        <translation>Su «schema» no es «%1», y ninguna imagen a su lado lleva el nombre de una acción, como idle.png.</translation>
    </message>
    <message>
        <source>1 or 2</source>
        <translation>1 o 2</translation>
    </message>
    <message>
        <source>“frame.%1” is missing. A frame block needs width, height, columns and rows.</source>
        <translation>Falta «frame.%1». Un bloque frame necesita width, height, columns y rows.</translation>
    </message>
    <message>
        <source>The sheet’s path “%1” %2, so it was not opened. Put the sheet in the pet’s folder and name it from there.</source>
        <translation>La ruta de la hoja «%1» %2, así que no se abrió. Pon la hoja en la carpeta de la mascota e indica su ruta desde ahí.</translation>
    </message>
    <message>
        <source>There is a “%1”: name that one in the manifest.</source>
        <translation>Existe «%1»: indica ese archivo en el manifiesto.</translation>
    </message>
    <message>
        <source>The zip holds no manifest, PNG or WebP.</source>
        <translation>El zip no contiene ningún manifiesto, PNG ni WebP.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>No existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>This is a sidecar. Open the image or manifest beside it.</source>
        <translation>Esto es un archivo auxiliar. Abre la imagen o el manifiesto que lo acompaña.</translation>
    </message>
    <message>
        <source>The folder holds no manifest, PNG or WebP.</source>
        <translation>La carpeta no contiene ningún manifiesto, PNG ni WebP.</translation>
    </message>
    <message>
        <source>The folder holds %1 skins. Choose one, such as %2.</source>
        <translation>La carpeta contiene %1 skins. Elige una, como %2.</translation>
    </message>
    <message>
        <source>This is a web page, not an image. Download the raw file instead.</source>
        <translation>Esto es una página web, no una imagen. Descarga el archivo original.</translation>
    </message>
    <message>
        <source>This is not an image that Skinsmith reads. Save it as PNG or WebP.</source>
        <translation>Esto no es una imagen que Skinsmith pueda leer. Guárdala como PNG o WebP.</translation>
    </message>
    <message>
        <source>Its header declares %1×%2 pixels; the limit is %3 a side and %4 megapixels.</source>
        <translation>Su cabecera declara %1×%2 píxeles; el límite es de %3 por lado y %4 megapíxeles.</translation>
    </message>
    <message>
        <source>The %1 file is truncated: it breaks off after %2 bytes. Download or export it again.</source>
        <translation>El archivo %1 está truncado: se corta tras %2 bytes. Vuelve a descargarlo o exportarlo.</translation>
    </message>
    <message>
        <source>The %1 data is damaged and does not decode. Export it again.</source>
        <translation>Los datos %1 están dañados y no se pueden decodificar. Vuelve a exportar el archivo.</translation>
    </message>
    <message>
        <source>Not written: the picture could not be encoded.</source>
        <translation>No se guardó: no se pudo codificar la imagen.</translation>
    </message>
    <message>
        <source>The Aseprite file is truncated or damaged. Save it again.</source>
        <translation>El archivo de Aseprite está truncado o dañado. Vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>This is not an Aseprite file.</source>
        <translation>Esto no es un archivo de Aseprite.</translation>
    </message>
    <message>
        <source>Its frames and layers have over %1 megapixels, which is the limit.</source>
        <translation>Sus fotogramas y capas superan el límite de %1 megapíxeles.</translation>
    </message>
    <message>
        <source>The layer “%1” %2, which Skinsmith cannot draw. Flatten or hide it, or export a sheet with JSON.</source>
        <translation>La capa «%1» %2, algo que Skinsmith no puede dibujar. Acóplala u ocúltala, o exporta una hoja con JSON.</translation>
    </message>
    <message>
        <source>has the blend mode %1</source>
        <translation>tiene el modo de fusión %1</translation>
    </message>
    <message>
        <source>takes the frames past %1 megapixels, which is the limit</source>
        <translation>hace que los fotogramas superen el límite de %1 megapíxeles</translation>
    </message>
    <message>
        <source>More than one source is to become “%1”.</source>
        <translation>Más de una fuente se convertiría en «%1».</translation>
    </message>
    <message>
        <source>None of these is named after a clip of %1: %2. Say which clip each becomes; on the command line, with --clip NAME=ID.</source>
        <translation>Ninguno de estos lleva el nombre de un clip de %1: %2. Indica en qué clip se convierte cada uno; en la línea de comandos, con --clip NAME=ID.</translation>
    </message>
    <message>
        <source>Nothing is left of it once its background is removed.</source>
        <translation>No queda nada al quitarle el fondo.</translation>
    </message>
    <message>
        <source>Its background is neither transparent nor one colour, so no pose can be found. Name the key colour.</source>
        <translation>Su fondo no es transparente ni de un solo color, así que no se detectan poses. Indica el color clave.</translation>
    </message>
    <message>
        <source>Its background is not %1. Name another key colour, or let Skinsmith detect it.</source>
        <translation>Su fondo no es %1. Indica otro color clave o deja que se detecte.</translation>
    </message>
    <message>
        <source>%1, keyed on %2</source>
        <translation>%1, con color clave %2</translation>
    </message>
    <message>
        <source>“%1” is not a clip of %2. It was added as an action of its own.</source>
        <translation>«%1» no es un clip de %2. Se añadió como acción propia.</translation>
    </message>
    <message>
        <source>%1 is the whole of %2 mirrored, and would have played backwards. Its order was restored.</source>
        <translation>%1 es %2 reflejado entero y se habría reproducido al revés. Se restauró su orden.</translation>
    </message>
    <message>
        <source>It is only %1% as large as the rest of the skin. To match it, turn on Enlarge small art (--enlarge).</source>
        <translation>Su tamaño es solo el %1% del resto de la skin. Activa la ampliación del arte pequeño para igualarlo.</translation>
    </message>
    <message>
        <source>The frames have the contract’s size, and were taken as they are.</source>
        <translation>Los fotogramas tienen el tamaño del contrato y se tomaron tal cual.</translation>
    </message>
    <message>
        <source>Scaled to one body size: %1.</source>
        <translation>Escalado a un mismo tamaño de cuerpo: %1.</translation>
    </message>
    <message>
        <source>To fit its cells, it is only %1% as large as the rest of the skin.</source>
        <translation>Para caber en sus celdas, su tamaño es solo el %1% del resto de la skin.</translation>
    </message>
    <message>
        <source>The art of “%1” is %2, and a frame here is %3. Small frames are never resampled: draw it at their size.</source>
        <translation>El arte de «%1» mide %2, y aquí un fotograma mide %3. Los fotogramas pequeños nunca se remuestrean: dibújalo a ese tamaño.</translation>
    </message>
    <message>
        <source>It is not cut into frames, so nothing can be imported into it.</source>
        <translation>No está dividida en fotogramas, así que no se puede importar nada en ella.</translation>
    </message>
    <message>
        <source>Wrote %1, with %2 under %3.</source>
        <translation>Se guardó %1. Según %3: %2.</translation>
    </message>
    <message>
        <source>The image is %1, which is too small for a grid of %2.</source>
        <translation>La imagen mide %1, muy poco para una cuadrícula de %2.</translation>
    </message>
    <message>
        <source>The frames up to this one have over %1 megapixels, which is the limit.</source>
        <translation>Los fotogramas hasta este superan el límite de %1 megapíxeles.</translation>
    </message>
    <message>
        <source>Not read: %1</source>
        <translation>No se leyó: %1</translation>
    </message>
    <message>
        <source>There is no image or Aseprite file in it that can be read.</source>
        <translation>No contiene ninguna imagen ni archivo de Aseprite que se pueda leer.</translation>
    </message>
    <message>
        <source>must name an Aseprite file</source>
        <translation>debe indicar un archivo de Aseprite</translation>
    </message>
    <message>
        <source>These tags are new, and were left out: %1. Import the file to link them.</source>
        <translation>Estas etiquetas son nuevas y se omitieron: %1. Importa el archivo para vincularlas.</translation>
    </message>
    <message>
        <source>None of its linked tags is left.</source>
        <translation>No queda ninguna de sus etiquetas vinculadas.</translation>
    </message>
    <message>
        <source>Import the linked source</source>
        <translation>Importar la fuente vinculada</translation>
    </message>
    <message>
        <source>The catalog has no sheets.</source>
        <translation>El catálogo no tiene hojas.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2</source>
        <translation>No existe la hoja «%1». Las hojas son: %2</translation>
    </message>
    <message>
        <source>%1 It was waived, but has changed since.</source>
        <translation>%1 Se dispensó, pero cambió después.</translation>
    </message>
    <message>
        <source>%1 Waived: %2</source>
        <translation>%1 Dispensado: %2</translation>
    </message>
    <message>
        <source>%1 Waived by %2: %3</source>
        <translation>%1 Dispensado por %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n sheet(s)</source>
        <translation>
            <numerusform>%1 en %n hoja</numerusform>
            <numerusform>%1 en %n hojas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n hallazgo</numerusform>
            <numerusform>%n hallazgos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s)</source>
        <translation>
            <numerusform>%n clip</numerusform>
            <numerusform>%n clips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) in %1</source>
        <translation>
            <numerusform>%n celda en %1</numerusform>
            <numerusform>%n celdas en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) in %1</source>
        <translation>
            <numerusform>%n fotograma en %1</numerusform>
            <numerusform>%n fotogramas en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln pixel(s)</source>
        <translation>
            <numerusform>%1, %Ln píxel</numerusform>
            <numerusform>%1, %Ln píxeles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>%1 con dispensa</translation>
    </message>
    <message>
        <source>no findings</source>
        <translation>ningún hallazgo</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desactivada</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n nota</numerusform>
            <numerusform>%n notas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 frame %2 (%3)</source>
        <translation>%1, fotograma %2 (%3)</translation>
    </message>
    <message>
        <source>%1 frame %2</source>
        <translation>%1, fotograma %2</translation>
    </message>
    <message>
        <source>%1 unused cell %2</source>
        <translation>%1, celda sin usar %2</translation>
    </message>
    <message>
        <source>%1 cell %2 (%3)</source>
        <translation>%1, celda %2 (%3)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Contenedores</translation>
    </message>
    <message>
        <source>NPCs</source>
        <translation>NPC</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Edificios</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Nothing was built: no build made this file, and it cannot be set aside.</source>
        <translation>No se compiló nada: este archivo no viene de una compilación y no se puede apartar.</translation>
    </message>
    <message>
        <source>Kept %1, which no build made, as %2.</source>
        <translation>%1 no viene de una compilación y se conservó como %2.</translation>
    </message>
    <message>
        <source>Not shipped, since skin.json does not name it: %1.</source>
        <translation>No se incluye, porque skin.json no lo nombra: %1.</translation>
    </message>
    <message>
        <source>Nothing was built, because the source has errors.</source>
        <translation>No se compiló nada porque la fuente tiene errores.</translation>
    </message>
    <message>
        <source>Nothing was built, because its skin.json is not in Skinsmith’s format. Convert it to a package first.</source>
        <translation>No se compiló nada porque su skin.json es de otro dialecto. Conviértelo antes en paquete.</translation>
    </message>
    <message>
        <source>Nothing was built, because a strip is not made of the contract’s frames.</source>
        <translation>No se compiló nada porque una tira no está formada por fotogramas del contrato.</translation>
    </message>
    <message>
        <source>Nothing was built: this is a link, and the build replaces the folder whole.</source>
        <translation>No se compiló nada: esto es un enlace, y la compilación reemplaza la carpeta entera.</translation>
    </message>
    <message>
        <source>The build would replace this file’s folder, which Skinsmith did not make.</source>
        <translation>La compilación reemplazaría la carpeta de este archivo, que Skinsmith no creó.</translation>
    </message>
    <message numerus="yes">
        <source>Built %n file(s) in %1.</source>
        <translation>
            <numerusform>Se generó %n archivo en %1.</numerusform>
            <numerusform>Se generaron %n archivos en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a package with a source/skin.json. Make one by exporting or converting it.</source>
        <translation>Esto no es un paquete con source/skin.json. Expórtalo o conviértelo para crear uno.</translation>
    </message>
    <message>
        <source>changed since the build: %1</source>
        <translation>cambios desde la compilación: %1</translation>
    </message>
    <message>
        <source>the last build has no record of it</source>
        <translation>ningún comprobante lo respalda</translation>
    </message>
    <message>
        <source>it is not the file that was built</source>
        <translation>no es el archivo que se compiló</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>desactualizado</translation>
    </message>
    <message>
        <source>unexpected</source>
        <translation>inesperado</translation>
    </message>
    <message>
        <source>no build made it</source>
        <translation>no viene de una compilación</translation>
    </message>
    <message>
        <source>its source cannot be read</source>
        <translation>no se puede leer su fuente</translation>
    </message>
    <message>
        <source>the source no longer makes it</source>
        <translation>la fuente ya no lo genera</translation>
    </message>
    <message>
        <source>%1 is current.</source>
        <translation>%1 está al día.</translation>
    </message>
    <message>
        <source>%1 is not current. Build it.</source>
        <translation>%1 no está al día. Compílalo.</translation>
    </message>
    <message>
        <source>%1 is not current, and its source cannot be built as it is.</source>
        <translation>%1 no está al día, y su fuente no se puede compilar tal como está.</translation>
    </message>
    <message>
        <source>Nothing was written: a Flatland3 sprite has no atlas to convert.</source>
        <translation>No se guardó nada: un sprite de Flatland3 no tiene atlas que convertir.</translation>
    </message>
    <message>
        <source>This is a package already. Export takes an atlas or a pet.</source>
        <translation>Esto ya es un paquete. La exportación admite un atlas o una mascota.</translation>
    </message>
    <message>
        <source>Wrote %1. The atlas has errors, and cropping has not mended them.</source>
        <translation>Se guardó %1. El atlas tiene errores, y el recorte no los corrigió.</translation>
    </message>
    <message>
        <source>The folder holds another skin, “%1”.</source>
        <translation>La carpeta contiene otra skin, «%1».</translation>
    </message>
    <message>
        <source>This file would be replaced, and it may hold work that is nowhere else.</source>
        <translation>Se reemplazaría este archivo, que puede contener trabajo que no está en otro lugar.</translation>
    </message>
    <message>
        <source>The folder is not empty, and Skinsmith did not make it.</source>
        <translation>La carpeta no está vacía y Skinsmith no la creó.</translation>
    </message>
    <message>
        <source>This would write over the skin’s own file.</source>
        <translation>Este es el archivo de la propia skin.</translation>
    </message>
    <message>
        <source>This would write over other art.</source>
        <translation>Ahí hay otro arte.</translation>
    </message>
    <message>
        <source>the folder %1</source>
        <translation>la carpeta %1</translation>
    </message>
    <message>
        <source>the file %1</source>
        <translation>el archivo %1</translation>
    </message>
    <message>
        <source>from %1: %2</source>
        <translation>de %1: %2</translation>
    </message>
    <message>
        <source>Left empty: %1.</source>
        <translation>Quedó vacío: %1.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Se omitió: %1.</translation>
    </message>
    <message>
        <source>Warning: the pet in %1 has the same id, and will be shown instead.</source>
        <translation>Aviso: la mascota de %1 tiene el mismo id y oculta esta.</translation>
    </message>
    <message>
        <source>Warning: the picker hides the id “disabled”. Choose another.</source>
        <translation>Aviso: el selector oculta el id «disabled». Elige otro.</translation>
    </message>
    <message>
        <source>Not installed, because the runtime would refuse it.</source>
        <translation>No se instaló porque el entorno de ejecución la rechazaría.</translation>
    </message>
    <message>
        <source>%1 is installed already.</source>
        <translation>%1 ya está instalada.</translation>
    </message>
    <message>
        <source>Something that Skinsmith did not install is there. A copy of it would be kept.</source>
        <translation>Ahí hay algo que Skinsmith no instaló. Se conservaría una copia.</translation>
    </message>
    <message>
        <source>Installed %1.</source>
        <translation>Se instaló %1.</translation>
    </message>
    <message>
        <source>Its id “%1” is no folder name, so it went in as “%2”.</source>
        <translation>Su id «%1» no sirve como nombre de carpeta, así que se instaló como «%2».</translation>
    </message>
    <message>
        <source>Select it as custom:%1.</source>
        <translation>Selecciónala como custom:%1.</translation>
    </message>
    <message>
        <source>What was there is now in %1.</source>
        <translation>Lo que había está ahora en %1.</translation>
    </message>
    <message>
        <source>The runtime loads it, though validation finds %1.</source>
        <translation>El entorno de ejecución la carga, aunque la validación halla %1.</translation>
    </message>
    <message>
        <source>%1 was copied as it is. Make sure that it agrees with “%2”.</source>
        <translation>%1 se copió tal cual. Asegúrate de que concuerda con «%2».</translation>
    </message>
    <message>
        <source>LICENSE names another licence than skin.json does. Correct one of them.</source>
        <translation>LICENSE indica una licencia distinta de la de skin.json. Corrige uno de los dos.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n frame(s) for which a package has no action</source>
        <translation>
            <numerusform>%1, %n fotograma para el que un paquete no tiene acción</numerusform>
            <numerusform>%1, %n fotogramas para los que un paquete no tiene acción</numerusform>
        </translation>
    </message>
    <message>
        <source>the art in %1</source>
        <translation>el arte de %1</translation>
    </message>
    <message>
        <source>the hidden RGB in %1</source>
        <translation>el RGB oculto de %1</translation>
    </message>
    <message>
        <source>%1: its %2, since an atlas’s timing is fixed</source>
        <translation>%1: sus valores de %2, ya que los tiempos de un atlas son fijos</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 frames that its row needs</source>
        <translation>%1 tiene %2 de los %3 fotogramas que necesita su fila</translation>
    </message>
    <message>
        <source>%1, which has no row in an atlas</source>
        <translation>%1, que no tiene fila en un atlas</translation>
    </message>
    <message>
        <source>Added “%1”, for a strip of 24×24 frames.</source>
        <translation>Se añadió «%1», para una tira de fotogramas de 24×24.</translation>
    </message>
    <message>
        <source>It is still a 24×24 avatar, which Clanker Code loads and Codex does not.</source>
        <translation>Sigue siendo un avatar de 24×24, que Clanker Code carga y Codex no.</translation>
    </message>
    <message>
        <source>outlined: %1</source>
        <translation>en contorno: %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>frente a %1</translation>
    </message>
    <message>
        <source>Not written: the picture is made from this very file. Choose another name.</source>
        <translation>No se guardó: la imagen se crea a partir de este mismo archivo. Elige otro nombre.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too large to animate: %n frame(s) of %2.</source>
        <translation>
            <numerusform>«%1» es demasiado grande para animarlo: %n fotograma de %2.</numerusform>
            <numerusform>«%1» es demasiado grande para animarlo: %n fotogramas de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Previews go into a folder, and this is a picture’s name.</source>
        <translation>Las vistas previas van en una carpeta, y esto es un nombre de imagen.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n preview(s) to %1.</source>
        <translation>
            <numerusform>Se guardó %n vista previa en %1.</numerusform>
            <numerusform>Se guardaron %n vistas previas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Brought the atlas from %1 to its full size.</source>
        <translation>Se llevó el atlas de %1 a su tamaño completo.</translation>
    </message>
    <message>
        <source>Made it version 1, which leaves out the look poses.</source>
        <translation>Se pasó a la versión 1, que omite las poses de mirada.</translation>
    </message>
    <message>
        <source>Moved each clip onto the anchor and the baseline, at its own size.</source>
        <translation>Se movió cada clip al ancla y a la línea base, sin cambiar su tamaño.</translation>
    </message>
    <message>
        <source>Scaled the skin to %1%, and moved each clip onto the anchor and the baseline.</source>
        <translation>Se escaló la skin al %1% y se movió cada clip al ancla y a la línea base.</translation>
    </message>
    <message>
        <source>It passes already, and is left as it is.</source>
        <translation>Ya pasa, así que se deja como está.</translation>
    </message>
    <message>
        <source>It is not laid out in the rows of %1, so it cannot be conformed. Import it instead.</source>
        <translation>No está dispuesta en las filas de %1, así que no se puede ajustar. Impórtala.</translation>
    </message>
    <message>
        <source>Not mended: %1 (%2).</source>
        <translation>Sin corregir: %1 (%2).</translation>
    </message>
    <message numerus="yes">
        <source>%1: stood %n floating frame(s) on the baseline.</source>
        <translation>
            <numerusform>%1: se apoyó %n fotograma flotante en la línea base.</numerusform>
            <numerusform>%1: se apoyaron %n fotogramas flotantes en la línea base.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: compressed its arc from %2 px to %3 px, to fit.</source>
        <translation>%1: se comprimió su arco de %2 px a %3 px para que quepa.</translation>
    </message>
    <message>
        <source>%1: something faint below the feet, such as a shadow, was flattened by %2 px to fit. It was not erased.</source>
        <translation>%1: algo tenue bajo los pies, como una sombra, se aplanó %2 px para que quepa. No se borró.</translation>
    </message>
    <message>
        <source>%1 limits the skin’s size: it would not fit if it were larger.</source>
        <translation>%1 determina el tamaño: no cabría si fuera mayor.</translation>
    </message>
    <message numerus="yes">
        <source>%1: kept %n larger piece(s), which may belong to the character.</source>
        <translation>
            <numerusform>%1: se conservó %n fragmento mayor, que puede ser del personaje.</numerusform>
            <numerusform>%1: se conservaron %n fragmentos mayores, que pueden ser del personaje.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n celda</numerusform>
            <numerusform>%n celdas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 finds nothing to mend.</source>
        <translation>%1: %2 no halla nada que corregir.</translation>
    </message>
    <message>
        <source>Not written: this sheet cannot be used without its manifest. Name a folder, so that both are written.</source>
        <translation>No se guardó: esta hoja no sirve sin su manifiesto. Indica una carpeta.</translation>
    </message>
    <message>
        <source>This would write over the skin that is being read.</source>
        <translation>Aquí es donde está la propia skin.</translation>
    </message>
    <message>
        <source>Only the main sheet was worked on. These were copied as they are: %1.</source>
        <translation>Solo se trabajó en la hoja principal. Esto se copió tal cual: %1.</translation>
    </message>
    <message>
        <source>Skins: %1. Without errors: %2. Approved: %3.</source>
        <translation>Skins: %1. Sin errores: %2. Aprobadas: %3.</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>On blue</source>
        <translation>Sobre azul</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>%1. Waived: %2</source>
        <translation>%1. Dispensado: %2</translation>
    </message>
    <message>
        <source>%1, which has changed since: %2</source>
        <translation>%1, que cambió después: %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>Review of %1</source>
        <translation>Revisión de %1</translation>
    </message>
    <message>
        <source>Skin review</source>
        <translation>Revisión de skins</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>Not written: end the name in .html or .md.</source>
        <translation>No se guardó: el nombre debe terminar en .html o .md.</translation>
    </message>
    <message>
        <source>Fails the check “%1”.</source>
        <translation>No cumple «%1».</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>dispensado</translation>
    </message>
    <message>
        <source>The frame has changed since</source>
        <translation>El fotograma cambió después</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>Hoja de contactos</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Falla</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pasa</translation>
    </message>
    <message>
        <source>Passes with warnings</source>
        <translation>Pasa con avisos</translation>
    </message>
    <message>
        <source>must say why</source>
        <translation>debe indicar el motivo</translation>
    </message>
    <message>
        <source>Changed since review</source>
        <translation>Cambió tras la revisión</translation>
    </message>
    <message>
        <source>Needs changes</source>
        <translation>Requiere cambios</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobado</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>%1 of %2 approved</source>
        <translation>%1 de %2 aprobados</translation>
    </message>
    <message>
        <source>%1 to change</source>
        <translation>%1 por cambiar</translation>
    </message>
    <message>
        <source>%1 stale</source>
        <translation>%1 sin vigencia</translation>
    </message>
    <message>
        <source>Foot line</source>
        <translation>Línea de pies</translation>
    </message>
    <message>
        <source>Contact x</source>
        <translation>X de contacto</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message numerus="yes">
        <source>It changes %Ln pixel(s) outside the marked mouth. Start again from idle’s first frame.</source>
        <translation>
            <numerusform>Cambia %Ln píxel fuera de la boca marcada. Vuelve a partir del primer fotograma de idle.</numerusform>
            <numerusform>Cambia %Ln píxeles fuera de la boca marcada. Vuelve a partir del primer fotograma de idle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It changes %Ln pixel(s) across %1, which is more than a mouth. Start again from idle’s first frame, or check the indices.</source>
        <translation>
            <numerusform>Cambia %Ln píxel en un área de %1, que es más que una boca. Vuelve a partir del primer fotograma de idle o revisa los índices.</numerusform>
            <numerusform>Cambia %Ln píxeles en un área de %1, que es más que una boca. Vuelve a partir del primer fotograma de idle o revisa los índices.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no “%1”, so “%2” plays in its place.</source>
        <translation>No existe «%1», así que se reproduce «%2» en su lugar.</translation>
    </message>
    <message>
        <source>There is “%1” but no “%2”, so it looks rested again from %3% of the context.</source>
        <translation>Existe «%1» pero no «%2», así que vuelve a verse descansado a partir del %3% del contexto.</translation>
    </message>
    <message>
        <source>“%1” never plays: no state has that name, and no one-shot falls back to it.</source>
        <translation>«%1» nunca se reproduce: ningún estado se llama así y ninguna animación de una sola vez lo usa de respaldo.</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln translucent pixel(s), and a terminal shows each fully or not at all. Make the edges hard.</source>
        <translation>
            <numerusform>Tiene %Ln píxel translúcido, y una terminal lo muestra del todo o nada. Usa bordes duros.</numerusform>
            <numerusform>Tiene %Ln píxeles translúcidos, y una terminal muestra cada uno del todo o nada. Usa bordes duros.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet has %1 rows. It loads, but avatars are made and shared as one strip.</source>
        <translation>La hoja tiene %1 filas. Se carga, pero los avatares se crean y comparten como una sola tira.</translation>
    </message>
    <message>
        <source>“talking” is usually idle’s first frame, then half open, open and half open, looping at 8 fps.</source>
        <translation>«talking» suele ser el primer fotograma de idle y luego boca entreabierta, abierta y entreabierta, en bucle a 8 fps.</translation>
    </message>
    <message>
        <source>The badge marked on %1 is missing or hidden here. Draw it in.</source>
        <translation>La insignia marcada en %1 falta o está tapada aquí. Dibújala.</translation>
    </message>
    <message>
        <source>The badge reads backwards. Flip it back.</source>
        <translation>La insignia se lee al revés. Vuelve a voltearla.</translation>
    </message>
    <message>
        <source>The badge is %1% of its size on %2. Draw it at one size.</source>
        <translation>La insignia mide el %1% de su tamaño en %2. Dibújala siempre del mismo tamaño.</translation>
    </message>
    <message>
        <source>It faces the same way as %1. Each run faces where it is going.</source>
        <translation>Mira hacia el mismo lado que %1. Cada carrera debe mirar hacia donde va.</translation>
    </message>
    <message>
        <source>It is %1 flipped as one strip, so it plays backwards. Reverse its frames.</source>
        <translation>Es %1 volteado como una sola tira, así que se reproduce al revés. Invierte sus fotogramas.</translation>
    </message>
    <message>
        <source>It is %1 flipped, so any emblem reads backwards. Mark the badge, and make the left run again.</source>
        <translation>Es %1 volteado, así que cualquier emblema se lee al revés. Marca la insignia y vuelve a crear la carrera izquierda.</translation>
    </message>
    <message>
        <source>It has the same art as %1, so the two states cannot be told apart. Draw it on its own.</source>
        <translation>Tiene el mismo arte que %1, así que los dos estados no se distinguen. Dibújalo aparte.</translation>
    </message>
    <message>
        <source>The clip stays on this frame, which looks like %1, so the state is lost. End on its own pose, or let it play once.</source>
        <translation>El clip se queda en este fotograma, que se parece a %1, así que el estado se pierde. Termina en una pose propia o haz que se reproduzca una vez.</translation>
    </message>
    <message>
        <source>%1 maps states to “%2”, which has no modes.</source>
        <translation>%1 asigna estados a «%2», que no tiene modos.</translation>
    </message>
    <message>
        <source>%1 maps “%2” to “%3”, which is not a mode of %4. Its modes are: %5.</source>
        <translation>%1 asigna «%2» a «%3», que no es un modo de %4. Sus modos son: %5.</translation>
    </message>
    <message>
        <source>%1 maps “%2”, which is not a state, so the line does nothing. The states are: %3.</source>
        <translation>%1 asigna «%2», que no es un estado, así que la línea no hace nada. Los estados son: %3.</translation>
    </message>
    <message>
        <source>%1 has “sprite_modes” but no “tile_id”. Name its sheet.</source>
        <translation>%1 tiene «sprite_modes» pero no «tile_id». Indica su hoja.</translation>
    </message>
    <message>
        <source>%1 names “%2”, which the manifest does not list, so it is drawn as a tinted rectangle.</source>
        <translation>%1 nombra «%2», que no figura en el manifiesto, así que se dibuja como un rectángulo de color.</translation>
    </message>
    <message>
        <source>%1 maps states to “%2”, which the manifest does not list.</source>
        <translation>%1 asigna estados a «%2», que no figura en el manifiesto.</translation>
    </message>
    <message>
        <source>The cell is opaque to its edges, so it hides the ground. Cut the subject out, with alpha.</source>
        <translation>La celda es opaca hasta los bordes, así que tapa el suelo. Recorta la figura, con alfa.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) of %1 lie behind the subject, and the game draws them. Make them transparent.</source>
        <translation>
            <numerusform>Hay %Ln píxel de color %1 detrás de la figura, y el juego lo dibuja. Hazlo transparente.</numerusform>
            <numerusform>Hay %Ln píxeles de color %1 detrás de la figura, y el juego los dibuja. Hazlos transparentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 px right</source>
        <translation>%1 px a la derecha</translation>
    </message>
    <message>
        <source>%1 px left</source>
        <translation>%1 px a la izquierda</translation>
    </message>
    <message>
        <source>%1 px down</source>
        <translation>%1 px hacia abajo</translation>
    </message>
    <message>
        <source>The subject is far from the bottom centre of its cell. Move it %1.</source>
        <translation>La figura está lejos del centro inferior de su celda. Muévela %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) lie on the cell’s top or side. Leave a margin, since map cells can be stretched.</source>
        <translation>
            <numerusform>Hay %Ln píxel en el borde superior o lateral de la celda. Deja margen, ya que las celdas del mapa pueden estirarse.</numerusform>
            <numerusform>Hay %Ln píxeles en el borde superior o lateral de la celda. Deja margen, ya que las celdas del mapa pueden estirarse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of %1 px in all float apart from the body. Erase or join them.</source>
        <translation>
            <numerusform>Hay %n fragmento de %1 px separado del cuerpo. Bórralo o únelo.</numerusform>
            <numerusform>Hay %n fragmentos, de %1 px en total, separados del cuerpo. Bórralos o únelos.</numerusform>
        </translation>
    </message>
    <message>
        <source>left of x = %1</source>
        <translation>a la izquierda de x = %1</translation>
    </message>
    <message>
        <source>right of x = %1</source>
        <translation>a la derecha de x = %1</translation>
    </message>
    <message>
        <source>above y = %1</source>
        <translation>por encima de y = %1</translation>
    </message>
    <message>
        <source>below y = %1</source>
        <translation>por debajo de y = %1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>The pose is %1 and there is room for %2: tuck it in, or scale the skin to %3%.</source>
        <translation>La pose mide %1 y hay espacio para %2: hazla más compacta o escala la skin al %3%.</translation>
    </message>
    <message>
        <source>%1 px up</source>
        <translation>%1 px hacia arriba</translation>
    </message>
    <message>
        <source>Move it %1.</source>
        <translation>Mueve la pose %1.</translation>
    </message>
    <message>
        <source>Nothing is visible. Draw a whole pose here.</source>
        <translation>No hay nada visible. Dibuja aquí una pose entera.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n pixel(s) can be seen, and a pose has at least %1. Draw a whole pose here.</source>
        <translation>
            <numerusform>Solo se ve %n píxel, y una pose tiene al menos %1. Dibuja aquí una pose entera.</numerusform>
            <numerusform>Solo se ven %n píxeles, y una pose tiene al menos %1. Dibuja aquí una pose entera.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the cell is visible. Remove the background.</source>
        <translation>El %1% de la celda es visible. Quita el fondo.</translation>
    </message>
    <message numerus="yes">
        <source>There is colour under %Ln transparent pixel(s), which bleeds out when the art is scaled. Set it to zero and export losslessly (for WebP, with “exact”).</source>
        <translation>
            <numerusform>Hay color bajo %Ln píxel transparente, y asoma al escalar el arte. Ponlo a cero y exporta sin pérdida (en WebP, con «exact»).</numerusform>
            <numerusform>Hay color bajo %Ln píxeles transparentes, y asoma al escalar el arte. Ponlo a cero y exporta sin pérdida (en WebP, con «exact»).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %Ln visible pixel(s), but is never played. Clear the cell.</source>
        <translation>
            <numerusform>Contiene %Ln píxel visible, pero nunca se reproduce. Vacía la celda.</numerusform>
            <numerusform>Contiene %Ln píxeles visibles, pero nunca se reproduce. Vacía la celda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) lie on the cell’s edge, so the pose is probably cut off. Move it inward and restore what was lost.</source>
        <translation>
            <numerusform>Hay %Ln píxel en el borde de la celda, así que la pose puede estar cortada. Muévela hacia dentro y restaura lo perdido.</numerusform>
            <numerusform>Hay %Ln píxeles en el borde de la celda, así que la pose puede estar cortada. Muévela hacia dentro y restaura lo perdido.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) lie %1. %2</source>
        <translation>
            <numerusform>Hay %Ln píxel %1. %2</numerusform>
            <numerusform>Hay %Ln píxeles %1. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the outline is %2, which the body beside it is not: a background has bled in. Recolour or erase those pixels.</source>
        <translation>El %1% del contorno es %2, y el cuerpo a su lado no: se filtró un fondo. Recolorea o borra esos píxeles.</translation>
    </message>
    <message>
        <source>The feet are %1 px further right than in frame %2. Move it %1 px left.</source>
        <translation>Los pies están %1 px más a la derecha que en el fotograma %2. Mueve la pose %1 px a la izquierda.</translation>
    </message>
    <message>
        <source>The feet are %1 px further left than in frame %2. Move it %1 px right.</source>
        <translation>Los pies están %1 px más a la izquierda que en el fotograma %2. Mueve la pose %1 px a la derecha.</translation>
    </message>
    <message>
        <source>“frame” has a zero in it. Width, height, columns and rows must each be at least 1.</source>
        <translation>«frame» contiene un cero. El ancho, el alto, las columnas y las filas deben ser al menos 1.</translation>
    </message>
    <message>
        <source>“frame” has %1 columns and %2 rows; the runtime takes at most %3 frames.</source>
        <translation>«frame» tiene %1 columnas y %2 filas; el entorno de ejecución admite como máximo %3 fotogramas.</translation>
    </message>
    <message>
        <source>The frames are %1×%2; half-block frames must be %3×%4.</source>
        <translation>Los fotogramas miden %1×%2; los de medios bloques deben medir %3×%4.</translation>
    </message>
    <message>
        <source>The sheet is %1, and without a “frame” block it must be a single 24×24 frame. Add the block.</source>
        <translation>La hoja mide %1 y, sin un bloque «frame», debe ser un solo fotograma de 24×24. Añade el bloque.</translation>
    </message>
    <message>
        <source>The frame grid covers %1×%2, but the sheet is %3. Make “frame” match the sheet.</source>
        <translation>La cuadrícula cubre %1×%2, pero la hoja mide %3. Haz que «frame» coincida con la hoja.</translation>
    </message>
    <message>
        <source>“%1” has no frames. List at least one.</source>
        <translation>«%1» no tiene fotogramas. Indica al menos uno.</translation>
    </message>
    <message>
        <source>“%1” plays frame %2, but the grid’s last frame is %3.</source>
        <translation>«%1» reproduce el fotograma %2, pero el último de la cuadrícula es el %3.</translation>
    </message>
    <message>
        <source>The grid has %1 frames, too few for the default animations %2. Declare them.</source>
        <translation>La cuadrícula tiene %1 fotogramas, muy pocos para las animaciones predeterminadas %2. Decláralas.</translation>
    </message>
    <message>
        <source>“%1” runs at %2 fps, so slowly that a frame’s length overflows. Use a faster rate, up to %3.</source>
        <translation>«%1» va a %2 fps, tan lento que la duración de un fotograma se desborda. Usa una velocidad mayor, de hasta %3.</translation>
    </message>
    <message>
        <source>“%1” runs at %2 fps. Use a rate above 0 and at most %3.</source>
        <translation>«%1» va a %2 fps. Usa una velocidad mayor que 0 y de %3 como máximo.</translation>
    </message>
    <message>
        <source>“%1” falls back to “%2”, which is no animation. Name one, or remove the key.</source>
        <translation>«%1» usa de respaldo «%2», que no es una animación. Indica una o quita la clave.</translation>
    </message>
    <message>
        <source>These states of the behaviour “%1” have no mode, and draw “%2”: %3.</source>
        <translation>Estos estados del comportamiento «%1» no tienen modo y dibujan «%2»: %3.</translation>
    </message>
    <message>
        <source>The content has no behaviour “%1” with states, so they were not checked.</source>
        <translation>El contenido no tiene un comportamiento «%1» con estados, así que no se comprobaron.</translation>
    </message>
    <message>
        <source>It fights, but has no “telegraph” mode, so nothing warns of its wind-up.</source>
        <translation>Combate, pero no tiene modo «telegraph», así que nada avisa de que prepara un ataque.</translation>
    </message>
    <message>
        <source>It lacks what is usual for its kind: %1.</source>
        <translation>Le falta lo habitual en su tipo: %1.</translation>
    </message>
    <message>
        <source>No known state draws: %1. Name a mode after its state, or map it in “sprite_modes”.</source>
        <translation>Ningún estado conocido dibuja: %1. Da al modo el nombre de su estado o asígnalo en «sprite_modes».</translation>
    </message>
    <message>
        <source>Add a breath, a blink or a sway.</source>
        <translation>Añade una respiración, un parpadeo o un balanceo.</translation>
    </message>
    <message>
        <source>Let the pose act its state.</source>
        <translation>Haz que la pose exprese su estado.</translation>
    </message>
    <message>
        <source>All %1 frames are identical. %2</source>
        <translation>Los %1 fotogramas son idénticos. %2</translation>
    </message>
    <message>
        <source>The step back to frame 0 is %1 times the largest of the others, so the loop jumps. Lead the last frames back to the first.</source>
        <translation>El paso de vuelta al fotograma 0 es %1 veces el mayor de los demás, así que el bucle salta. Acerca los últimos fotogramas al primero.</translation>
    </message>
    <message>
        <source>The strip has %1 frames, and at most %2 are allowed. Drop some, or split it into variants.</source>
        <translation>La tira tiene %1 fotogramas y se permiten como máximo %2. Quita algunos o divídela en variantes.</translation>
    </message>
    <message>
        <source>The strip is %1. It must be frames of %2 side by side.</source>
        <translation>La tira mide %1. Debe estar formada por fotogramas de %2 seguidos.</translation>
    </message>
    <message numerus="yes">
        <source>The strip is %1, but “durationsMs” lists %n frame(s), which makes %2×%3. Resize the canvas or correct the list.</source>
        <translation>
            <numerusform>La tira mide %1, pero «durationsMs» indica %n fotograma, lo que da %2×%3. Redimensiona el lienzo o corrige la lista.</numerusform>
            <numerusform>La tira mide %1, pero «durationsMs» indica %n fotogramas, lo que da %2×%3. Redimensiona el lienzo o corrige la lista.</numerusform>
        </translation>
    </message>
    <message>
        <source>“frame” must be the contract’s: %1, with the anchor at [%2, %3].</source>
        <translation>«frame» debe ser el del contrato: %1, con el ancla en [%2, %3].</translation>
    </message>
    <message>
        <source>No licence is declared. Add “license” once you know it.</source>
        <translation>No se declara ninguna licencia. Añade «license» cuando la sepas.</translation>
    </message>
    <message>
        <source>The licence “%1” is only a declaration. Set “provenance.rightsConfirmed” once the owner has confirmed it.</source>
        <translation>La licencia «%1» es solo una declaración. Activa «provenance.rightsConfirmed» cuando el titular la confirme.</translation>
    </message>
    <message>
        <source>In a package, “%1” is called “%2”: rename it.</source>
        <translation>En un paquete, «%1» se llama «%2»: cámbiale el nombre.</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 como %2</translation>
    </message>
    <message>
        <source>This skin.json is not in Skinsmith’s format.</source>
        <translation>No es un skin.json que Skinsmith pueda interpretar.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>No existe ese archivo.</translation>
    </message>
    <message>
        <source>%1 From the file names, Skinsmith read %2. Each loops at the contract’s timing.</source>
        <translation>%1 Según los nombres, se tomó %2, cada uno en bucle con los tiempos del contrato.</translation>
    </message>
    <message>
        <source>%1 It ignored %2.</source>
        <translation>%1 Se omitió %2.</translation>
    </message>
    <message>
        <source>The profile “%1” is declared, but lacks %2. Draw them, or drop the profile.</source>
        <translation>El perfil «%1» está declarado, pero no tiene %2. Dibuja lo que falta o quita el perfil.</translation>
    </message>
    <message>
        <source>The profile “%1” is not declared. It would need %2.</source>
        <translation>El perfil «%1» no está declarado. Necesitaría %2.</translation>
    </message>
    <message>
        <source>“%1” is not a profile. The profiles are: %2.</source>
        <translation>«%1» no es un perfil. Los perfiles son: %2.</translation>
    </message>
    <message>
        <source>%1% of it has colours that are rare in the rest of the skin. Match them to %2.</source>
        <translation>El %1% tiene colores poco frecuentes en el resto de la skin. Iguálalos a los de %2.</translation>
    </message>
    <message>
        <source>A shadow %1 px wide lies under the body, and will move with it. Erase it.</source>
        <translation>Hay una sombra de %1 px de ancho bajo el cuerpo, y se moverá con él. Bórrala.</translation>
    </message>
    <message>
        <source>This is a %1 file. Export it as %2, with transparency.</source>
        <translation>Este es un archivo %1. Expórtalo como %2, con transparencia.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>This is an animated %1; only its first frame is shown. Export a still sheet.</source>
        <translation>Este es un %1 animado; solo se muestra su primer fotograma. Exporta una hoja estática.</translation>
    </message>
    <message>
        <source>The content is %1, but the name does not end in .%2, and runtimes go by the name. Rename or convert it.</source>
        <translation>El contenido es %1, pero el nombre no termina en .%2, y los entornos de ejecución se guían por el nombre. Renómbralo o conviértelo.</translation>
    </message>
    <message>
        <source>It is a version 2 sheet; its first %1 rows were checked. Crop off the rest.</source>
        <translation>Es una hoja de versión 2; se comprobaron sus primeras %1 filas. Recorta el resto.</translation>
    </message>
    <message>
        <source>It looks like an atlas scaled to %1%. Export it at full size.</source>
        <translation>Parece un atlas escalado al %1%. Expórtalo a tamaño completo.</translation>
    </message>
    <message>
        <source>It looks like an atlas on a padded or cropped canvas (%1 px across, %2 px down). Set the canvas to the atlas’s size without scaling.</source>
        <translation>Parece un atlas en un lienzo ampliado o recortado (%1 px en horizontal, %2 px en vertical). Da al lienzo el tamaño del atlas, sin escalar.</translation>
    </message>
    <message>
        <source>It looks like a terminal avatar whose manifest lacks &quot;renderMode&quot;: &quot;ansi-half-block&quot;. Add that, or convert it to an avatar.</source>
        <translation>Parece un avatar de terminal a cuyo manifiesto le falta &quot;renderMode&quot;: &quot;ansi-half-block&quot;. Añádelo o convierte la skin en avatar.</translation>
    </message>
    <message>
        <source>If it is a Flatland3 cell, choose the flatland contract, or name its kind with --kind.</source>
        <translation>Si es una celda de Flatland3, elige el contrato flatland o indica su tipo con --kind.</translation>
    </message>
    <message>
        <source>%1 columns and %2 rows of %3</source>
        <translation>%1 columnas y %2 filas de %3</translation>
    </message>
    <message>
        <source>Lay the frames out in %1.</source>
        <translation>Dispón los fotogramas en %1.</translation>
    </message>
    <message>
        <source>It is a standalone image, not a skin: it can be previewed and staged, but a skin has %1.</source>
        <translation>Es una imagen independiente, no una skin: se puede previsualizar y poner en el escenario, pero una skin tiene %1.</translation>
    </message>
    <message>
        <source>The image is %1, not %2. %3</source>
        <translation>La imagen mide %1, no %2. %3</translation>
    </message>
    <message>
        <source>The sheet is %1, which is version %2. Set “spriteVersionNumber” to %2.</source>
        <translation>La hoja mide %1, lo que corresponde a la versión %2. Pon «spriteVersionNumber» en %2.</translation>
    </message>
    <message>
        <source>This is a version 2 sheet. The desktop app loads it; the terminal client does not.</source>
        <translation>Esta es una hoja de versión 2. La aplicación de escritorio la carga; el cliente de terminal, no.</translation>
    </message>
    <message>
        <source>No pixel is transparent. Remove the background and export with alpha.</source>
        <translation>Ningún píxel es transparente. Quita el fondo y exporta con alfa.</translation>
    </message>
    <message>
        <source>The body is %1% larger than in %2. Scale the clip to %3%.</source>
        <translation>El cuerpo es un %1% mayor que en %2. Escala el clip al %3%.</translation>
    </message>
    <message>
        <source>The body is %1% smaller than in %2. Scale the clip to %3%.</source>
        <translation>El cuerpo es un %1% menor que en %2. Escala el clip al %3%.</translation>
    </message>
    <message>
        <source>The id is “%1”, but the file is named “%2”. Make them the same.</source>
        <translation>El id es «%1», pero el archivo se llama «%2». Haz que coincidan.</translation>
    </message>
    <message>
        <source>The id “%1” may have only a-z, 0-9, “_”, “.” and “-”.</source>
        <translation>El id «%1» solo puede tener a-z, 0-9, «_», «.» y «-».</translation>
    </message>
    <message>
        <source>The cell is %1, and the game would squeeze it into a square. Draw it on a square canvas.</source>
        <translation>La celda mide %1, y el juego la comprimiría en un cuadrado. Dibújala en un lienzo cuadrado.</translation>
    </message>
    <message>
        <source>The cell is %1, but “cell_size” is %2. Change one of them.</source>
        <translation>La celda mide %1, pero «cell_size» es %2. Cambia uno de los dos.</translation>
    </message>
    <message>
        <source>The cell is %1, but the mode starts with one of %2.</source>
        <translation>La celda mide %1, pero el modo empieza con una de %2.</translation>
    </message>
    <message>
        <source>The cell is %1. Its side must be one of %2.</source>
        <translation>La celda mide %1. Su lado debe ser uno de estos: %2.</translation>
    </message>
    <message>
        <source>By convention it would be %1.</source>
        <translation>Por convención sería %1.</translation>
    </message>
    <message>
        <source>“cell_size” must be one of %1, not %2.</source>
        <translation>«cell_size» debe ser uno de estos: %1; no %2.</translation>
    </message>
    <message>
        <source>The player’s atlas is %1, not %2. Lay it out in frames of %3.</source>
        <translation>El atlas del jugador mide %1, no %2. Disponlo en fotogramas de %3.</translation>
    </message>
    <message>
        <source>This is a Flatland3 sheet, not an atlas. Check it against the flatland contract.</source>
        <translation>Esto es una hoja de Flatland3, no un atlas. Valídala con el contrato flatland.</translation>
    </message>
    <message>
        <source>This is not a Flatland3 sheet or cell. Check it against another contract.</source>
        <translation>Esto no es una hoja ni una celda de Flatland3. Usa otro contrato.</translation>
    </message>
    <message>
        <source>The clip’s lowest feet are at y = %1, outside %2–%3. Move the clip %4.</source>
        <translation>Los pies más bajos del clip están en y = %1, fuera de %2–%3. Mueve el clip %4.</translation>
    </message>
    <message>
        <source>The feet are at y = %1, outside %2–%3. Move it %4.</source>
        <translation>Los pies están en y = %1, fuera de %2–%3. Mueve la pose %4.</translation>
    </message>
    <message>
        <source>The clip stands at x = %1, more than %3 px from x = %2. Move it %4.</source>
        <translation>El clip se apoya en x = %1, a más de %3 px de x = %2. Muévelo %4.</translation>
    </message>
    <message>
        <source>This frame stands at x = %1, more than %3 px from x = %2. Move it %4.</source>
        <translation>Este fotograma se apoya en x = %1, a más de %3 px de x = %2. Muévelo %4.</translation>
    </message>
    <message>
        <source>The character is %1 px tall, outside %2–%3. Scale the skin to %4%.</source>
        <translation>El personaje mide %1 px de alto, fuera de %2–%3. Escala la skin al %4%.</translation>
    </message>
    <message>
        <source>The jump lands at x = %1, more than %3 px from x = %2. Move it %4.</source>
        <translation>El salto aterriza en x = %1, a más de %3 px de x = %2. Muévelo %4.</translation>
    </message>
    <message>
        <source>The right edge does not meet the left</source>
        <translation>El borde derecho no empalma con el izquierdo</translation>
    </message>
    <message>
        <source>The bottom edge does not meet the top</source>
        <translation>El borde inferior no empalma con el superior</translation>
    </message>
    <message>
        <source>%1: the step is %2 times the texture’s own. Paint across it, with drawing set to wrap round the edges.</source>
        <translation>%1: el salto es %2 veces el de la propia textura. Pinta sobre él con «Continuar tras los bordes» activado.</translation>
    </message>
    <message>
        <source>Neither pair of edges meets</source>
        <translation>Ningún par de bordes empalma</translation>
    </message>
    <message>
        <source>%1% of the cell is transparent. Terrain runs from edge to edge.</source>
        <translation>El %1% de la celda es transparente. El terreno va de borde a borde.</translation>
    </message>
    <message>
        <source>One feature in the middle stands out, and repeats as a grid on the map. Spread the texture evenly, or make the feature a sprite of its own.</source>
        <translation>Un rasgo destaca en el centro y se repite en cuadrícula en el mapa. Reparte la textura de forma uniforme o haz de ese rasgo un sprite aparte.</translation>
    </message>
    <message>
        <source>The stage pack has no scene “%1”. It has: %2.</source>
        <translation>El pack de escenario no tiene la escena «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>The stage pack has no prop “%1”. It has: %2.</source>
        <translation>El pack de escenario no tiene el accesorio «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>“%1” has no frame %2. Its frames are 0 to %3.</source>
        <translation>«%1» no tiene el fotograma %2. Sus fotogramas van de 0 a %3.</translation>
    </message>
    <message>
        <source>Offset by half a tile</source>
        <translation>Desplazar media baldosa</translation>
    </message>
    <message>
        <source>%1 art in %2 map cells</source>
        <translation>arte de %1 en celdas de mapa de %2</translation>
    </message>
    <message>
        <source>%1, at %2 fps</source>
        <translation>%1, a %2 fps</translation>
    </message>
    <message>
        <source>It links to the picture “%1”. Embed it instead.</source>
        <translation>Enlaza a la imagen «%1». Incrústala.</translation>
    </message>
    <message>
        <source>Not valid SVG at line %1: %2</source>
        <translation>SVG no válido en la línea %1: %2</translation>
    </message>
    <message>
        <source>The art is %1; a prop may be at most %2.</source>
        <translation>El arte mide %1; un accesorio puede medir como máximo %2.</translation>
    </message>
    <message>
        <source>This is not an SVG drawing with a size.</source>
        <translation>Esto no es un dibujo SVG con tamaño.</translation>
    </message>
    <message>
        <source>Its catalog has no terrain “%1”. It has: %2.</source>
        <translation>Su catálogo no tiene el terreno «%1». Tiene: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n picture(s) to %1.</source>
        <translation>
            <numerusform>Se guardó %n imagen en %1.</numerusform>
            <numerusform>Se guardaron %n imágenes en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>must list at least one scene</source>
        <translation>debe incluir al menos una escena</translation>
    </message>
    <message>
        <source>has more than %1 entries</source>
        <translation>tiene más de %1 entradas</translation>
    </message>
    <message>
        <source>names the prop “%1”, which the pack does not have</source>
        <translation>nombra el accesorio «%1», que el pack no tiene</translation>
    </message>
    <message>
        <source>is empty, reserved or taken</source>
        <translation>está vacío, reservado o en uso</translation>
    </message>
    <message>
        <source>needs “back” or “front” art</source>
        <translation>necesita arte en «back» o «front»</translation>
    </message>
    <message>
        <source>must lie on the stage, which is %1</source>
        <translation>debe quedar dentro del escenario, que mide %1</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>Falta el archivo.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Esto es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>The file has %1 bytes; the limit is %2 MB.</source>
        <translation>El archivo tiene %1 bytes; el límite es de %2 MB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Run “git lfs pull”.</source>
        <translation>Esto es un puntero de Git LFS, no el archivo en sí. Ejecuta «git lfs pull».</translation>
    </message>
    <message>
        <source>Not written: it is in a zip. Unpack that, or save a copy.</source>
        <translation>No se ha escrito: está dentro de un zip. Descomprímelo o guarda una copia.</translation>
    </message>
    <message>
        <source>Not written: the folder %1 cannot be made.</source>
        <translation>No se guardó: no se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>Not written: %1.</source>
        <translation>No se guardó: %1.</translation>
    </message>
    <message>
        <source>is absolute</source>
        <translation>es absoluta</translation>
    </message>
    <message>
        <source>has a “..” part</source>
        <translation>tiene una parte «..»</translation>
    </message>
    <message>
        <source>leaves the folder through a link</source>
        <translation>sale de la carpeta por un enlace</translation>
    </message>
    <message>
        <source>This leftover cannot be removed.</source>
        <translation>No se puede eliminar este archivo residual.</translation>
    </message>
    <message>
        <source>Not replaced: %1.</source>
        <translation>No se reemplazó: %1.</translation>
    </message>
    <message>
        <source>Not written: another Skinsmith is writing here.</source>
        <translation>No se guardó: otro Skinsmith está escribiendo aquí.</translation>
    </message>
    <message>
        <source>Not written: the folder is read-only, or the disk is full.</source>
        <translation>No se guardó: la carpeta es de solo lectura o el disco está lleno.</translation>
    </message>
    <message>
        <source>Not written: the folder cannot be made.</source>
        <translation>No se guardó: no se puede crear la carpeta.</translation>
    </message>
    <message>
        <source>The zip is damaged or incomplete. Download or pack it again.</source>
        <translation>El zip está dañado o incompleto. Descárgalo o comprímelo de nuevo.</translation>
    </message>
    <message>
        <source>The zip’s entry “%1” %2, so nothing was unpacked.</source>
        <translation>La entrada «%1» del zip %2, así que no se ha descomprimido nada.</translation>
    </message>
    <message>
        <source>The zip’s entry “%1” has %2 bytes; the limit is %3 MB.</source>
        <translation>La entrada «%1» del zip tiene %2 bytes; el límite es de %3 MB.</translation>
    </message>
    <message>
        <source>The zip’s entry “%1” has a password, or is not packed with Deflate. Unpack it first.</source>
        <translation>La entrada «%1» del zip tiene contraseña o no usa Deflate. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>The zip holds over %1 entries or %2 MB, which is the limit.</source>
        <translation>El zip supera el límite de %1 entradas o %2 MB.</translation>
    </message>
    <message>
        <source>The zip has two entries named “%1”.</source>
        <translation>El zip tiene dos entradas llamadas «%1».</translation>
    </message>
    <message>
        <source>The zip’s entry “%1” cannot be unpacked: %2.</source>
        <translation>No se puede descomprimir la entrada «%1» del zip: %2.</translation>
    </message>
    <message>
        <source>&amp;Onion Skin</source>
        <translation>Papel ce&amp;bolla</translation>
    </message>
    <message>
        <source>&amp;Pin This Frame as a Ghost</source>
        <translation>F&amp;ijar este fotograma como fantasma</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>&amp;Guías</translation>
    </message>
    <message>
        <source>Pi&amp;xel Grid (from 400%)</source>
        <translation>Cuadrícula de pí&amp;xeles (desde 400%)</translation>
    </message>
    <message>
        <source>&amp;Alpha Only</source>
        <translation>So&amp;lo alfa</translation>
    </message>
    <message>
        <source>&amp;Hidden RGB Only</source>
        <translation>Solo RGB &amp;oculto</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Hidden RGB</source>
        <translation>RGB oculto</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Show the colour, the alpha (F6) or the colour hidden under alpha 0 (F7)</source>
        <translation>Mostrar el color, el alfa (F6) o el color oculto bajo alfa 0 (F7)</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>fotograma %1</translation>
    </message>
    <message>
        <source>From the anchor</source>
        <translation>Desde el ancla</translation>
    </message>
    <message>
        <source>Contact point</source>
        <translation>Punto de contacto</translation>
    </message>
    <message>
        <source>From this frame</source>
        <translation>Desde este fotograma</translation>
    </message>
    <message>
        <source>safe bounds</source>
        <translation>zona segura</translation>
    </message>
    <message>
        <source>height %1–%2</source>
        <translation>altura %1–%2</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>línea base %1</translation>
    </message>
    <message>
        <source>anchor %1, %2</source>
        <translation>ancla %1, %2</translation>
    </message>
    <message>
        <source>Checking %1 of %2…</source>
        <translation>Comprobando %1 de %2…</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s)</source>
        <translation>
            <numerusform>%n hoja</numerusform>
            <numerusform>%n hojas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, no errors</source>
        <translation>%1, sin errores</translation>
    </message>
    <message numerus="yes">
        <source>%1, errors in %n file(s)</source>
        <translation>
            <numerusform>%1, errores en %n archivo</numerusform>
            <numerusform>%1, errores en %n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>on the anchor</source>
        <translation>en el ancla</translation>
    </message>
    <message>
        <source>on the baseline</source>
        <translation>en la línea base</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Replace a colour</source>
        <translation>Reemplazar color</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>No hay ninguna imagen en el portapapeles.</translation>
    </message>
    <message>
        <source>Draw anywhere</source>
        <translation>Dibujar en cualquier parte</translation>
    </message>
    <message>
        <source>Only in the safe bounds</source>
        <translation>Solo en los límites seguros</translation>
    </message>
    <message>
        <source>Only in the mouth</source>
        <translation>Solo en la boca</translation>
    </message>
    <message>
        <source>Where to draw</source>
        <translation>Dónde dibujar</translation>
    </message>
    <message>
        <source>This skin has no safe bounds, and no mouth has been marked.</source>
        <translation>Esta skin no tiene zona segura ni boca marcada.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Redonda</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrada</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Brush shape</source>
        <translation>Forma del pincel</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Pixel-perfect</source>
        <translation>Píxel perfecto</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Con relleno</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Contiguous</source>
        <translation>Contiguo</translation>
    </message>
    <message>
        <source>Selected frames</source>
        <translation>Fotogramas elegidos</translation>
    </message>
    <message>
        <source>Whole clip</source>
        <translation>Todo el clip</translation>
    </message>
    <message>
        <source>Whole skin</source>
        <translation>Toda la skin</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Aplicar a</translation>
    </message>
    <message>
        <source>The frames that a move, a recolouring or a paste changes</source>
        <translation>Los fotogramas que cambian al mover, recolorear o pegar</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suavizar</translation>
    </message>
    <message>
        <source>%1: %2 px at %3, %4</source>
        <translation>%1: %2 px en %3, %4</translation>
    </message>
    <message>
        <source>The skin has changed meanwhile. Cancel, and look again.</source>
        <translation>La skin cambió mientras tanto. Cancela y vuelve a revisarla.</translation>
    </message>
    <message>
        <source>Conform</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Enlarge a character that is smaller than it may be</source>
        <translation>Ampliar un personaje más pequeño de lo que puede ser</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Lossless Fixes</source>
        <translation>Correcciones sin pérdida</translation>
    </message>
    <message>
        <source>No finding has a lossless fix.</source>
        <translation>Ningún hallazgo tiene corrección sin pérdida.</translation>
    </message>
    <message>
        <source>Pin a Note</source>
        <translation>Fijar una nota</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Edit the Note</source>
        <translation>Editar la nota</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Waive a Warning</source>
        <translation>Dispensar un aviso</translation>
    </message>
    <message>
        <source>%1: %2.
It will not fail a strict check, until that art changes.</source>
        <translation>%1: %2.
No hará fallar una comprobación estricta mientras ese arte no cambie.</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Sample speech</source>
        <translation>Voz de muestra</translation>
    </message>
    <message>
        <source>No sound could be read from it. Use a WAV, Ogg or MP3 file.</source>
        <translation>No se pudo leer ningún sonido. Usa un archivo WAV, Ogg o MP3.</translation>
    </message>
    <message>
        <source>The sound is over %1 minutes long, which is the limit.</source>
        <translation>El sonido supera el límite de %1 minutos.</translation>
    </message>
    <message>
        <source>The skin was reloaded meanwhile. Cancel, and look at it again.</source>
        <translation>La skin se recargó mientras tanto. Cancela y vuelve a revisarla.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Once, then the fallback</source>
        <translation>Una vez, y luego el respaldo</translation>
    </message>
    <message>
        <source>Once, and hold the last frame</source>
        <translation>Una vez, y mantener el último fotograma</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Respaldo</translation>
    </message>
    <message>
        <source>Poster frame</source>
        <translation>Fotograma de portada</translation>
    </message>
    <message>
        <source>Add a Clip</source>
        <translation>Añadir un clip</translation>
    </message>
    <message>
        <source>Clip Settings</source>
        <translation>Opciones del clip</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>Empezar con</translation>
    </message>
    <message>
        <source>Copies of the selected frames</source>
        <translation>Copias de los fotogramas elegidos</translation>
    </message>
    <message>
        <source>A copy of this clip</source>
        <translation>Una copia de este clip</translation>
    </message>
    <message>
        <source>A blank frame</source>
        <translation>Un fotograma en blanco</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Derive from Another Frame</source>
        <translation>Derivar de otro fotograma</translation>
    </message>
    <message>
        <source>The selected frames become that one, moved by whole pixels.</source>
        <translation>Los fotogramas elegidos pasan a ser ese, desplazado en píxeles enteros.</translation>
    </message>
    <message>
        <source>Derive</source>
        <translation>Derivar</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Derive frames</source>
        <translation>Derivar fotogramas</translation>
    </message>
    <message>
        <source>Skin Details</source>
        <translation>Detalles de la skin</translation>
    </message>
    <message>
        <source>Badge</source>
        <translation>Insignia</translation>
    </message>
    <message>
        <source>An emblem</source>
        <translation>Un emblema</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Sin indicar</translation>
    </message>
    <message>
        <source>I hold the rights to this art, or have permission</source>
        <translation>Tengo los derechos de este arte o permiso para usarlo</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>A skin needs a name and an id, and a package a version too.</source>
        <translation>Una skin necesita un nombre y un id; un paquete, también una versión.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>“%1” is not a format. The formats are: %2.</source>
        <translation>«%1» no es un formato. Los formatos son: %2.</translation>
    </message>
    <message>
        <source>brief: Name the layout guide with -o FILE.png.</source>
        <translation>brief: Indica la guía de disposición con -o FILE.png.</translation>
    </message>
    <message>
        <source>-o FILE.png writes a layout guide to go with it.</source>
        <translation>-o FILE.png guarda una guía de disposición para acompañarlo.</translation>
    </message>
    <message>
        <source>Print a brief for an artist or an image model.</source>
        <translation>Mostrar un encargo para un artista o un modelo de imágenes.</translation>
    </message>
    <message>
        <source>Only this row, state or mode.</source>
        <translation>Solo esta fila, estado o modo.</translation>
    </message>
    <message>
        <source>Only this Flatland3 kind.</source>
        <translation>Solo este tipo de Flatland3.</translation>
    </message>
    <message>
        <source>Add what was found in this earlier try.</source>
        <translation>Añadir lo hallado en este intento anterior.</translation>
    </message>
    <message>
        <source>Also draw the layout guide.</source>
        <translation>Dibujar también la guía de disposición.</translation>
    </message>
    <message>
        <source>Validate a package’s source, and derive dist, runtime and qa from it.</source>
        <translation>Validar la fuente de un paquete y derivar de ella dist, runtime y qa.</translation>
    </message>
    <message>
        <source>Set aside files in those folders even if there was no earlier build.</source>
        <translation>Apartar los archivos de esas carpetas aunque no haya una compilación anterior.</translation>
    </message>
    <message>
        <source>Name each of a package’s artifacts that is missing, stale or unexpected.</source>
        <translation>Enumerar los artefactos de un paquete que faltan, están desactualizados o sobran.</translation>
    </message>
    <message>
        <source>The contract: a YAML file of your own, or one of %1.</source>
        <translation>El contrato: un archivo YAML propio o uno de estos: %1.</translation>
    </message>
    <message>
        <source>Print JSON instead of text.</source>
        <translation>Mostrar JSON en lugar de texto.</translation>
    </message>
    <message>
        <source>Replace inputs, other art, and folders that Skinsmith did not make.</source>
        <translation>Reemplazar entradas, otro arte y carpetas que Skinsmith no creó.</translation>
    </message>
    <message>
        <source>Count the warnings that reviewers have waived.</source>
        <translation>Contar los avisos dispensados por los revisores.</translation>
    </message>
    <message>
        <source>The Flatland3 item, NPC and behaviour YAML.</source>
        <translation>El YAML de objetos, NPC y comportamientos de Flatland3.</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a kind. The kinds are: %2.</source>
        <translation>«%1» no es un tipo. Los tipos son: %2.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 admite un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>contact-sheet: Name the picture with -o FILE.png.</source>
        <translation>contact-sheet: Indica la imagen con -o FILE.png.</translation>
    </message>
    <message>
        <source>Draw every clip and frame on a checkerboard.</source>
        <translation>Dibujar todos los clips y fotogramas sobre un damero.</translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation>La imagen que se guardará.</translation>
    </message>
    <message>
        <source>Do not mark the cells that have findings.</source>
        <translation>No marcar las celdas con hallazgos.</translation>
    </message>
    <message>
        <source>The skin’s id, in place of its own.</source>
        <translation>El id de la skin, en lugar del suyo.</translation>
    </message>
    <message>
        <source>The skin’s name.</source>
        <translation>Su nombre.</translation>
    </message>
    <message>
        <source>The skin’s author.</source>
        <translation>Su autor.</translation>
    </message>
    <message>
        <source>The licence that its owner declares.</source>
        <translation>La licencia que declara su titular.</translation>
    </message>
    <message>
        <source>The revision of the source art.</source>
        <translation>La revisión del arte original.</translation>
    </message>
    <message>
        <source>The skin’s version. A package that has none gets 1.0.0.</source>
        <translation>Su versión; 1.0.0 si el paquete no tiene.</translation>
    </message>
    <message>
        <source>The kind of badge on the character’s chest: one of %1.</source>
        <translation>Lo que lleva en el pecho; uno de estos: %1.</translation>
    </message>
    <message>
        <source>Record in a package that the owner has confirmed the licence.</source>
        <translation>Anotar en el paquete que el titular confirmó la licencia.</translation>
    </message>
    <message>
        <source>Name the result with -o.</source>
        <translation>Indica el resultado con -o.</translation>
    </message>
    <message>
        <source>--badge takes one of %1.</source>
        <translation>--badge admite uno de estos: %1.</translation>
    </message>
    <message>
        <source>--to takes one of %1.</source>
        <translation>--to admite uno de estos: %1.</translation>
    </message>
    <message>
        <source>The package’s folder.</source>
        <translation>La carpeta del paquete.</translation>
    </message>
    <message>
        <source>The format: one of %1.</source>
        <translation>El formato; uno de estos: %1.</translation>
    </message>
    <message>
        <source>Put a pet or avatar in $CODEX_HOME, keeping a copy of what it replaces.</source>
        <translation>Poner una mascota o un avatar en $CODEX_HOME, con copia de lo que reemplace.</translation>
    </message>
    <message>
        <source>Replace an installed pet or avatar even if Skinsmith did not install it.</source>
        <translation>Reemplazar uno que Skinsmith no instaló.</translation>
    </message>
    <message>
        <source>New findings</source>
        <translation>Hallazgos nuevos</translation>
    </message>
    <message>
        <source>Findings that are gone</source>
        <translation>Hallazgos que ya no están</translation>
    </message>
    <message>
        <source>diff: It takes two paths, or one with --git REVISION.</source>
        <translation>diff: Admite dos rutas, o una con --git REVISION.</translation>
    </message>
    <message>
        <source>diff: Name the picture with -o FILE.png.</source>
        <translation>diff: Indica la imagen con -o FILE.png.</translation>
    </message>
    <message>
        <source>It holds %1 skins. Name one, such as %2.</source>
        <translation>Contiene %1 skins. Indica una, como %2.</translation>
    </message>
    <message>
        <source>List what changed from one version of a skin to another.</source>
        <translation>Enumerar los cambios entre dos versiones de una skin.</translation>
    </message>
    <message>
        <source>Take the earlier version of the one path from git, such as HEAD.</source>
        <translation>Tomar de git la versión anterior de la única ruta; por ejemplo, HEAD.</translation>
    </message>
    <message>
        <source>Also draw the changed frames into this picture.</source>
        <translation>Dibujar también los fotogramas cambiados.</translation>
    </message>
    <message>
        <source>…and %1 more. “validate --all” lists them.</source>
        <translation>…y %1 más. «validate --all» muestra todos.</translation>
    </message>
    <message>
        <source>PASS</source>
        <translation>PASA</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>FALLA</translation>
    </message>
    <message>
        <source>%1 of %2 skins passed.</source>
        <translation>Skins que pasan: %1 de %2.</translation>
    </message>
    <message>
        <source>--key takes a colour such as #ff00ff or magenta, or none; not “%1”.</source>
        <translation>--key admite un color, como #ff00ff o magenta, o none; no «%1».</translation>
    </message>
    <message>
        <source>--grid takes columns and rows, such as 8x9; not “%1”.</source>
        <translation>--grid admite columnas y filas, como 8x9; no «%1».</translation>
    </message>
    <message>
        <source>The source has no “%1”. It has: %2.</source>
        <translation>La fuente no tiene «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>--cuts takes a strip and its cuts, such as idle=290,600; not “%1”.</source>
        <translation>--cuts admite una tira y sus cortes, como idle=290,600; no «%1».</translation>
    </message>
    <message>
        <source>Name the result with -o PATH.</source>
        <translation>Indica el resultado con -o PATH.</translation>
    </message>
    <message>
        <source>--link takes an Aseprite source. For a sprite sheet, link it in the studio.</source>
        <translation>--link admite una fuente de Aseprite. Si es una hoja de sprites, vincúlala en el estudio.</translation>
    </message>
    <message>
        <source>The background’s colour, which need not be exact, or none. It is detected if you leave this out.</source>
        <translation>El color aproximado del fondo, o none. Si se omite, se detecta.</translation>
    </message>
    <message>
        <source>Cut a sheet evenly, with a clip in each row.</source>
        <translation>Cortar una hoja en partes iguales, con un clip por fila.</translation>
    </message>
    <message>
        <source>The clip that a file, tag or row becomes.</source>
        <translation>El clip en que se convierte un archivo, etiqueta o fila.</translation>
    </message>
    <message>
        <source>The x positions at which to cut a strip into poses.</source>
        <translation>Dónde se separan las poses de una tira.</translation>
    </message>
    <message>
        <source>Enlarge small art to fit.</source>
        <translation>Ampliar el arte pequeño para que encaje.</translation>
    </message>
    <message>
        <source>Link the Aseprite file, so that the studio imports it again whenever it is saved.</source>
        <translation>Hacer que el estudio reimporte esta fuente de Aseprite cada vez que se guarde.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>also %1</source>
        <translation>también %1</translation>
    </message>
    <message>
        <source>Describe a skin and its clips, or a catalog and its sheets.</source>
        <translation>Describir una skin y sus clips, o un catálogo y sus hojas.</translation>
    </message>
    <message>
        <source>Usage: skinsmith-cli COMMAND [options] [PATH…]</source>
        <translation>Uso: skinsmith-cli COMANDO [opciones] [PATH…]</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>Admite %1.</translation>
    </message>
    <message>
        <source>It takes no path.</source>
        <translation>No admite rutas.</translation>
    </message>
    <message>
        <source>A path is needed.</source>
        <translation>Se necesita una ruta.</translation>
    </message>
    <message>
        <source>It takes one path.</source>
        <translation>Admite una sola ruta.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>Usage: skinsmith-cli %1%2 [options]</source>
        <translation>Uso: skinsmith-cli %1%2 [opciones]</translation>
    </message>
    <message>
        <source>%1: %2 See “skinsmith-cli %1 --help”.</source>
        <translation>%1: %2 Consulta «skinsmith-cli %1 --help».</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Se necesita un comando.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>«%1» no es un comando.</translation>
    </message>
    <message>
        <source>%1 See “skinsmith-cli --help”.</source>
        <translation>%1 Consulta «skinsmith-cli --help».</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>No se pudo escribir la salida.</translation>
    </message>
    <message>
        <source>The sheet’s id, such as npc.goblin.</source>
        <translation>El id de la hoja, como npc.goblin.</translation>
    </message>
    <message>
        <source>The sheet’s kind, if its id does not start with one.</source>
        <translation>Su tipo, si el id no empieza por él.</translation>
    </message>
    <message>
        <source>The width and height of a cell, in pixels.</source>
        <translation>El lado de una celda.</translation>
    </message>
    <message>
        <source>Name the catalog’s folder with -o.</source>
        <translation>Indica la carpeta del catálogo con -o.</translation>
    </message>
    <message>
        <source>new: --%1 is for a blank Flatland3 sheet.</source>
        <translation>new: --%1 es para una hoja de Flatland3 en blanco.</translation>
    </message>
    <message>
        <source>new: Name the image or folder with -o.</source>
        <translation>new: Indica la imagen o la carpeta con -o.</translation>
    </message>
    <message>
        <source>Start an atlas, pet, package, avatar or flatland sheet.</source>
        <translation>Crear un atlas, una mascota (pet), un paquete (package), un avatar o una hoja flatland.</translation>
    </message>
    <message>
        <source>An atlas’s image, a skin’s folder, or the catalog to add a sheet to.</source>
        <translation>La imagen de un atlas, la carpeta de una skin o el catálogo al que añadir una hoja.</translation>
    </message>
    <message>
        <source>Start from the sample, not from blank frames.</source>
        <translation>Partir del ejemplo, no de fotogramas en blanco.</translation>
    </message>
    <message>
        <source>The skin’s name, if not its folder’s.</source>
        <translation>El nombre de la skin, si no es el de su carpeta.</translation>
    </message>
    <message>
        <source>The sheet’s modes, in place of the usual ones for its kind.</source>
        <translation>Sus modos, en lugar de los habituales de su tipo.</translation>
    </message>
    <message>
        <source>Cut a strip or a grid into the cells of a Flatland3 sheet.</source>
        <translation>Cortar una tira o una cuadrícula en las celdas de una hoja de Flatland3.</translation>
    </message>
    <message>
        <source>The catalog, which is made if need be; or the sheet’s YAML in it.</source>
        <translation>El catálogo, que se crea si hace falta, o el YAML de la hoja dentro de él.</translation>
    </message>
    <message>
        <source>A mode for each row, or one for them all.</source>
        <translation>Un modo por fila, o uno para todas.</translation>
    </message>
    <message>
        <source>%1 Nothing was written; --force goes ahead anyway.</source>
        <translation>%1 No se guardó nada; --force continúa de todos modos.</translation>
    </message>
    <message>
        <source>Ctrl+C stops.</source>
        <translation>Ctrl+C para detener.</translation>
    </message>
    <message>
        <source>--state takes one of %1.</source>
        <translation>--state admite uno de estos: %1.</translation>
    </message>
    <message>
        <source>--context takes a whole number from 0 to 100.</source>
        <translation>--context admite un número entero de 0 a 100.</translation>
    </message>
    <message>
        <source>play needs a terminal, or --at with a whole number of milliseconds.</source>
        <translation>play necesita una terminal, o --at con un número entero de milisegundos.</translation>
    </message>
    <message>
        <source>Clanker Code would refuse this skin. “validate --contract clanker” says why.</source>
        <translation>Clanker Code rechazaría esta skin. «validate --contract clanker» explica por qué.</translation>
    </message>
    <message>
        <source>Play an avatar or pet in the terminal, as Clanker Code would.</source>
        <translation>Reproducir un avatar o una mascota en la terminal, como lo haría Clanker Code.</translation>
    </message>
    <message>
        <source>How much of the context is used.</source>
        <translation>Cuánto contexto se ha usado.</translation>
    </message>
    <message>
        <source>Hold the first frame.</source>
        <translation>Mantener el primer fotograma.</translation>
    </message>
    <message>
        <source>Print the frame that shows at this time, and exit.</source>
        <translation>Mostrar ese instante y salir.</translation>
    </message>
    <message>
        <source>preview: Name the folder with -o.</source>
        <translation>preview: Indica la carpeta con -o.</translation>
    </message>
    <message>
        <source>--format takes gif or webp.</source>
        <translation>--format admite gif o webp.</translation>
    </message>
    <message>
        <source>--scale takes a whole number from 1 to %1.</source>
        <translation>--scale admite un número entero de 1 a %1.</translation>
    </message>
    <message>
        <source>Write a looping picture of each clip.</source>
        <translation>Guardar una imagen en bucle de cada clip.</translation>
    </message>
    <message>
        <source>The folder to write to.</source>
        <translation>La carpeta de destino.</translation>
    </message>
    <message>
        <source>gif, or webp for full colour and soft edges.</source>
        <translation>gif, o webp para color completo y bordes suaves.</translation>
    </message>
    <message>
        <source>Only this clip.</source>
        <translation>Solo este clip.</translation>
    </message>
    <message>
        <source>Enlarge by nearest neighbour.</source>
        <translation>Ampliar por vecino más cercano.</translation>
    </message>
    <message>
        <source>This is a whole catalog. Name one sheet’s YAML.</source>
        <translation>Esto es un catálogo entero. Indica el YAML de una hoja.</translation>
    </message>
    <message>
        <source>There is no fix for “%1”. These have one: %2.</source>
        <translation>No hay corrección para «%1». Estas sí tienen: %2.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>A folder for the skin in its own format, or a .png or .webp for a bare atlas.</source>
        <translation>Una carpeta para la skin en su formato, o un .png o .webp para un atlas suelto.</translation>
    </message>
    <message>
        <source>Apply the lossless fixes, and any that are named.</source>
        <translation>Aplicar las correcciones sin pérdida y las que se indiquen.</translation>
    </message>
    <message>
        <source>Also mend this rule’s findings. One of %1.</source>
        <translation>Corregir también los hallazgos de esta regla. Una de estas: %1.</translation>
    </message>
    <message>
        <source>Apply the named fixes only to this clip.</source>
        <translation>Aplicar las correcciones indicadas solo a este clip.</translation>
    </message>
    <message>
        <source>Apply the named fixes only to this frame of that clip.</source>
        <translation>Y solo a este fotograma.</translation>
    </message>
    <message>
        <source>Erase detached pieces of up to this many pixels, in place of 64.</source>
        <translation>Borrar los fragmentos sueltos de hasta este número de píxeles, en lugar de 64.</translation>
    </message>
    <message>
        <source>Rescale and re-anchor a skin to pass a contract, smolforge unless another is named.</source>
        <translation>Reescalar y reanclar una skin para que cumpla un contrato: smolforge, si no se indica otro.</translation>
    </message>
    <message>
        <source>Enlarge a character that is smaller than it may be.</source>
        <translation>Ampliar un personaje más pequeño de lo que puede ser.</translation>
    </message>
    <message>
        <source>Write a review report that needs no other file.</source>
        <translation>Guardar un informe de revisión que no necesita otros archivos.</translation>
    </message>
    <message>
        <source>A stage pack of your own.</source>
        <translation>Un pack de escenario propio.</translation>
    </message>
    <message>
        <source>This is not a Flatland3 catalog.</source>
        <translation>Esto no es un catálogo de Flatland3.</translation>
    </message>
    <message>
        <source>The content has no “%1” that is drawn with %2.</source>
        <translation>El contenido no tiene ningún «%1» que se dibuje con %2.</translation>
    </message>
    <message>
        <source>The manifest does not list this sheet, so the game would not draw it at all.</source>
        <translation>El manifiesto no incluye esta hoja, así que el juego no la dibujaría.</translation>
    </message>
    <message>
        <source>That is for %1; %2 draws “%3”. --entity chooses.</source>
        <translation>Eso es para %1; %2 dibuja «%3». Elige con --entity.</translation>
    </message>
    <message>
        <source>Print the Flatland3 mode that a state draws, and why.</source>
        <translation>Mostrar qué modo de Flatland3 dibuja un estado y por qué.</translation>
    </message>
    <message>
        <source>The item or NPC, where several use the sheet.</source>
        <translation>El objeto o NPC, si varios usan la hoja.</translation>
    </message>
    <message>
        <source>An attack is being wound up.</source>
        <translation>Se está preparando un ataque.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Fires when</source>
        <translation>Se activa cuando</translation>
    </message>
    <message>
        <source>List the rules, or those that one contract turns on.</source>
        <translation>Enumerar las reglas, o las que activa un contrato.</translation>
    </message>
    <message>
        <source>“%1” is not a layer. The layers are: %2.</source>
        <translation>«%1» no es una capa. Las capas son: %2.</translation>
    </message>
    <message>
        <source>--frame takes a whole number from 0, not “%1”.</source>
        <translation>--frame admite un número entero desde 0, no «%1».</translation>
    </message>
    <message>
        <source>There is more than one picture to write, so -o must name a folder.</source>
        <translation>Hay más de una imagen que guardar, así que -o debe indicar una carpeta.</translation>
    </message>
    <message>
        <source>stage: Name the board with -o FILE.png.</source>
        <translation>stage: Indica la lámina con -o FILE.png.</translation>
    </message>
    <message>
        <source>Name the picture or folder with -o.</source>
        <translation>Indica la imagen o la carpeta con -o.</translation>
    </message>
    <message>
        <source>Give either a path or --props-board.</source>
        <translation>Indica una ruta o --props-board, solo una de las dos.</translation>
    </message>
    <message>
        <source>--all-clips takes no --clip or --frame.</source>
        <translation>--all-clips no admite --clip ni --frame.</translation>
    </message>
    <message>
        <source>Composite skins on the 960×600 stage.</source>
        <translation>Componer skins en el escenario de 960×600.</translation>
    </message>
    <message>
        <source>A set-up saved from the studio. Other options override it.</source>
        <translation>Una configuración guardada desde el estudio. Las demás opciones prevalecen.</translation>
    </message>
    <message>
        <source>The frame, counted from 0.</source>
        <translation>El fotograma, contado desde 0.</translation>
    </message>
    <message>
        <source>Write every clip into the folder.</source>
        <translation>Guardar todos los clips en la carpeta.</translation>
    </message>
    <message>
        <source>Draw the pack’s props, labelled, instead of a skin.</source>
        <translation>Dibujar los accesorios del pack, rotulados, en lugar de una skin.</translation>
    </message>
    <message>
        <source>The scene.</source>
        <translation>La escena.</translation>
    </message>
    <message>
        <source>A prop in place of the one paired with the clip.</source>
        <translation>Un accesorio en lugar del asociado al clip.</translation>
    </message>
    <message>
        <source>The layers to draw, out of stage,props,character,ui.</source>
        <translation>Las capas que se dibujan, de entre stage,props,character,ui.</translation>
    </message>
    <message>
        <source>Text in place of the scene’s title.</source>
        <translation>Texto en lugar del título de la escena.</translation>
    </message>
    <message>
        <source>Text in place of the skin’s name.</source>
        <translation>Texto en lugar del nombre de la skin.</translation>
    </message>
    <message>
        <source>Text in place of the clip’s name.</source>
        <translation>Texto en lugar del nombre del clip.</translation>
    </message>
    <message>
        <source>The status line.</source>
        <translation>La línea de estado.</translation>
    </message>
    <message>
        <source>A stage pack in place of the built-in one.</source>
        <translation>Un pack de escenario en lugar del integrado.</translation>
    </message>
    <message>
        <source>For a Flatland3 map: the height of its cells.</source>
        <translation>Para un mapa de Flatland3: la altura de sus celdas.</translation>
    </message>
    <message>
        <source>For a Flatland3 map: the width of its cells, as a percentage of their height.</source>
        <translation>Su ancho, como porcentaje de esa altura.</translation>
    </message>
    <message>
        <source>The terrain sheet under everything.</source>
        <translation>La hoja de terreno que va debajo de todo.</translation>
    </message>
    <message>
        <source>Move terrain by half a tile, and show it enlarged.</source>
        <translation>Desplazar el terreno media baldosa y mostrarlo ampliado.</translation>
    </message>
    <message>
        <source>Do not light up terrain’s seams.</source>
        <translation>No resaltar las costuras del terreno.</translation>
    </message>
    <message>
        <source>Items and NPCs were not checked. --content names their folder.</source>
        <translation>No se comprobaron objetos ni NPC. Indica su carpeta con --content.</translation>
    </message>
    <message numerus="yes">
        <source>Checked %n use(s) of sheets in %1.</source>
        <translation>
            <numerusform>Se comprobó %n uso de hojas en %1.</numerusform>
            <numerusform>Se comprobaron %n usos de hojas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check skins against their contract.</source>
        <translation>Validar skins según su contrato.</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>Fallar también con avisos.</translation>
    </message>
    <message>
        <source>List every finding, not the first few of each rule.</source>
        <translation>Mostrar todos los hallazgos, no solo los primeros de cada regla.</translation>
    </message>
    <message>
        <source>Judge a lone PNG as a Flatland3 cell.</source>
        <translation>Evaluar un PNG suelto como celda de Flatland3.</translation>
    </message>
    <message>
        <source>Cancelled. The pictures so far are in %1</source>
        <translation>Cancelado. Las imágenes ya creadas están en %1</translation>
    </message>
    <message>
        <source>Export Many Skins</source>
        <translation>Exportar varias skins</translation>
    </message>
    <message>
        <source>Exporting stages…</source>
        <translation>Exportando escenarios…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Go Ahead Anyway</source>
        <translation>Continuar igualmente</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message>
        <source>None of its cells could be read. The findings say why.</source>
        <translation>No se pudo leer ninguna de sus celdas. Los hallazgos explican por qué.</translation>
    </message>
    <message>
        <source>The findings are those of the manifest, and of content and pictures that belong to no sheet.
Choose a sheet on the left, or add one from the Sprites menu.</source>
        <translation>Los hallazgos son del manifiesto, y del contenido y las imágenes que no pertenecen a ninguna hoja.
Elige una hoja a la izquierda o añade una desde el menú Sprites.</translation>
    </message>
    <message>
        <source>A studio for animated character skins.</source>
        <translation>Un estudio para skins de personajes animados.</translation>
    </message>
    <message>
        <source>A project, an image, a manifest or a skin’s folder. Each gets a tab.</source>
        <translation>Un proyecto, una imagen, un manifiesto o la carpeta de una skin. Cada uno se abre en una pestaña.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>The language changes when Skinsmith is next started.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Skinsmith.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation>&amp;Fotograma</translation>
    </message>
    <message>
        <source>&amp;Contact Sheet</source>
        <translation>Hoja de &amp;contactos</translation>
    </message>
    <message>
        <source>&amp;Stage</source>
        <translation>E&amp;scenario</translation>
    </message>
    <message>
        <source>Ter&amp;minal</source>
        <translation>Ter&amp;minal</translation>
    </message>
    <message>
        <source>Com&amp;pare</source>
        <translation>Com&amp;parar</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Tema osc&amp;uro</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>T&amp;ema claro</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>Pa&amp;neles</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>Hallazgo &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>Hallazgo &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Clear the Highlight</source>
        <translation>&amp;Quitar el resaltado</translation>
    </message>
    <message>
        <source>About Skinsmith</source>
        <translation>Acerca de Skinsmith</translation>
    </message>
    <message>
        <source>Skinsmith %1, a studio for animated character skins. MIT licence.

The stage and the sample were drawn for Skinsmith. They stand in for SmolForge’s own art.</source>
        <translation>Skinsmith %1, un estudio para skins de personajes animados. Licencia MIT.

El escenario y el ejemplo se dibujaron para Skinsmith. Sustituyen al arte propio de SmolForge.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Clip</source>
        <translation>&amp;Clip</translation>
    </message>
    <message>
        <source>&amp;Package</source>
        <translation>&amp;Paquete</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;About Skinsmith</source>
        <translation>&amp;Acerca de Skinsmith</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>The same files have been saved since. Saving this would replace that newer work.</source>
        <translation>Los mismos archivos se guardaron después. Guardar esto reemplazaría ese trabajo más reciente.</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Recuperar trabajo sin guardar</translation>
    </message>
    <message>
        <source>Skinsmith did not close properly, and these had unsaved changes. Recovering writes nothing until you save.</source>
        <translation>Skinsmith no se cerró correctamente y estas skins tenían cambios sin guardar. Al recuperarlas no se escribe nada hasta que guardes.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>Más &amp;tarde</translation>
    </message>
    <message>
        <source>No skin is shown, so there is nothing to report on.</source>
        <translation>No se muestra ninguna skin, así que no hay nada de qué informar.</translation>
    </message>
    <message>
        <source>The stage is still being loaded.</source>
        <translation>El escenario aún se está cargando.</translation>
    </message>
    <message>
        <source>Export a Report</source>
        <translation>Exportar informe</translation>
    </message>
    <message>
        <source>The whole report (*.html);;A summary for a pull request (*.md)</source>
        <translation>El informe completo (*.html);;Un resumen para un pull request (*.md)</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Guardando el informe…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>There is no completion for “%1”. These have one: %2.</source>
        <translation>No hay autocompletado para «%1». Lo hay para: %2.</translation>
    </message>
    <message>
        <source>Print the completion script for bash, zsh or fish.</source>
        <translation>Imprimir el script de autocompletado para bash, zsh o fish.</translation>
    </message>
    <message>
        <source>validate, repair and package animated character skins</source>
        <translation>validar, reparar y empaquetar skins de personajes animados</translation>
    </message>
    <message>
        <source>Print the manual page, for “man -l -”.</source>
        <translation>Imprimir la página de manual, para «man -l -».</translation>
    </message>
    <message>
        <source>Print a Markdown table instead of text.</source>
        <translation>Imprimir una tabla Markdown en vez de texto.</translation>
    </message>
    <message>
        <source>Its path has a backslash, which only Windows follows. Write “/” instead.</source>
        <translation>Su ruta tiene una barra invertida, que solo Windows sigue. Escribe «/» en su lugar.</translation>
    </message>
    <message>
        <source>The Chinese and Spanish texts are model-translated. No native speaker has reviewed them.</source>
        <translation>Los textos en chino y en español los ha traducido un modelo. Ningún hablante nativo los ha revisado.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Wrote %1, from a package that has errors.</source>
        <translation>Se escribió %1, a partir de un paquete con errores.</translation>
    </message>
    <message>
        <source>the verdicts, notes and waivers in %1</source>
        <translation>los veredictos, notas y dispensas de %1</translation>
    </message>
    <message>
        <source>PATH is an image, a manifest, a skin’s folder or zip, a sprite catalog or a folder of many.
“skinsmith-cli COMMAND --help” lists a command’s options.
Exit status: 0 passed or done, 1 errors found, 2 wrong usage or output not written.</source>
        <translation>PATH es una imagen, un manifiesto, la carpeta o el zip de una skin, un catálogo de sprites o una carpeta con varios.
«skinsmith-cli COMANDO --help» muestra las opciones de un comando.
Código de salida: 0 pasa o hecho, 1 hay errores, 2 uso incorrecto o salida no guardada.</translation>
    </message>
    <message>
        <source>the file is %1. Save it as UTF-8</source>
        <translation>el archivo está en %1. Guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>Zip</translation>
    </message>
    <message>
        <source>A second YAML document starts here, and the file may hold only one. Remove it, or give it a file of its own.</source>
        <translation>Aquí empieza un segundo documento YAML, y el archivo solo puede tener uno. Quítalo o ponlo en un archivo propio.</translation>
    </message>
    <message>
        <source>“%1” cannot be null. Remove the key.</source>
        <translation>«%1» no puede ser null. Quita la clave.</translation>
    </message>
    <message>
        <source>A version 2 sheet cannot be drawn in half blocks. Remove “renderMode”.</source>
        <translation>Una hoja de la versión 2 no se puede dibujar con medios bloques. Quita «renderMode».</translation>
    </message>
    <message>
        <source>Its tags list over %1 frames, which is the limit.</source>
        <translation>Sus etiquetas enumeran más de %1 fotogramas, que es el límite.</translation>
    </message>
    <message>
        <source>It falls into too many specks to find poses in. Clean the background, or name its colour.</source>
        <translation>Se divide en demasiadas motas para encontrar poses. Limpia el fondo o indica su color.</translation>
    </message>
    <message>
        <source>Its pictures have over %1 megapixels, which is the limit for one import.</source>
        <translation>Sus imágenes suman más de %1 megapíxeles, que es el límite de una importación.</translation>
    </message>
    <message>
        <source>There are %1 poses or frames, and the limit for one import is %2. If they are specks, clean the background or name its colour.</source>
        <translation>Hay %1 poses o fotogramas, y el límite de una importación es %2. Si son motas, limpia el fondo o indica su color.</translation>
    </message>
    <message>
        <source>The pet still loads, since the desktop app does not read this key.</source>
        <translation>La mascota se carga igualmente, porque la aplicación de escritorio no lee esta clave.</translation>
    </message>
    <message>
        <source>the animation in %1, of which only the first frame was used</source>
        <translation>la animación de %1, de la que solo se usó el primer fotograma</translation>
    </message>
    <message>
        <source>Warning: this is a version 2 pet. The desktop app loads it, but the terminal client does not.</source>
        <translation>Aviso: esta mascota es de la versión 2. La aplicación de escritorio la carga, pero el cliente de terminal no.</translation>
    </message>
    <message>
        <source>Not written: this file is not a Skinsmith report. Choose another name, or replace it with --force.</source>
        <translation>No se escribió: este archivo no es un informe de Skinsmith. Elige otro nombre o reemplázalo con --force.</translation>
    </message>
    <message>
        <source>Not written: this command does not write a .%1 file. For a folder of that name, end it with “/”.</source>
        <translation>No se escribió: este comando no escribe archivos .%1. Para una carpeta con ese nombre, termínalo con «/».</translation>
    </message>
    <message>
        <source>Not written: this is a folder, a pipe or a device, not a file.</source>
        <translation>No se escribió: esto es una carpeta, una tubería o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>A name in its path is not UTF-8, so it cannot be opened. Rename that file or folder.</source>
        <translation>Un nombre de su ruta no está en UTF-8, así que no se puede abrir. Cambia el nombre de ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>Not written: this is a link to %1, which would get other contents.</source>
        <translation>No se escribió: esto es un enlace a %1, que recibiría otro contenido.</translation>
    </message>
    <message>
        <source>The zip’s file names are not Unicode, and were read as %1. If any looks wrong, pack it again with UTF-8 names.</source>
        <translation>Los nombres de archivo del zip no están en Unicode y se leyeron como %1. Si alguno se ve mal, vuelve a comprimirlo con nombres UTF-8.</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it in the Layers panel.</source>
        <translation>«%1» está bloqueada. Desbloquéala en el panel Capas.</translation>
    </message>
    <message>
        <source>“%1” is a group. Choose a layer to draw on.</source>
        <translation>«%1» es un grupo. Elige una capa en la que dibujar.</translation>
    </message>
    <message>
        <source>“%1” is hidden. Show it to draw on it.</source>
        <translation>«%1» está oculta. Muéstrala para dibujar en ella.</translation>
    </message>
    <message>
        <source>“%1” is scaled in this frame. Draw on it in the frame that it came from, or unlink it here.</source>
        <translation>«%1» está escalada en este fotograma. Dibuja en el fotograma del que procede, o desenlázala aquí.</translation>
    </message>
    <message>
        <source>Erased specks</source>
        <translation>Motas borradas</translation>
    </message>
    <message>
        <source>Badge, turned back</source>
        <translation>Insignia, vuelta del derecho</translation>
    </message>
    <message>
        <source>The copied frames are %1, and these are %2.</source>
        <translation>Los fotogramas copiados miden %1, y estos %2.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>A project needs at least one layer to draw on.</source>
        <translation>Un proyecto necesita al menos una capa en la que dibujar.</translation>
    </message>
    <message>
        <source>Merging needs two visible layers of paint, one right above the other.</source>
        <translation>Para combinar hacen falta dos capas de pintura visibles, una justo encima de la otra.</translation>
    </message>
    <message>
        <source>A project’s name ends in .skinsmith, and no other skin’s does.</source>
        <translation>El nombre de un proyecto termina en .skinsmith, y el de ninguna otra skin.</translation>
    </message>
    <message>
        <source>%1: its exact timing, since an avatar’s animation has one rate</source>
        <translation>%1: sus tiempos exactos, porque la animación de un avatar tiene una sola velocidad</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>must be two numbers</source>
        <translation>debe ser dos números</translation>
    </message>
    <message>
        <source>must be a colour such as #ff00ff</source>
        <translation>debe ser un color como #ff00ff</translation>
    </message>
    <message>
        <source>is used twice, or names something that is not there</source>
        <translation>se usa dos veces, o nombra algo que no existe</translation>
    </message>
    <message>
        <source>must have from %1 to %2 entries</source>
        <translation>debe tener de %1 a %2 entradas</translation>
    </message>
    <message>
        <source>names “%1”, which is missing or damaged</source>
        <translation>nombra «%1», que falta o está dañado</translation>
    </message>
    <message>
        <source>takes the project past its limit of %1 million pixels</source>
        <translation>hace que el proyecto supere su límite de %1 millones de píxeles</translation>
    </message>
    <message>
        <source>This zip has no project.json, so it is not a Skinsmith project.</source>
        <translation>Este zip no tiene project.json, así que no es un proyecto de Skinsmith.</translation>
    </message>
    <message>
        <source>Its project.json is over the limit of %1 MB.</source>
        <translation>Su project.json supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>must be root for the first bone, body for the second, and neither for the rest</source>
        <translation>debe ser root en el primer hueso, body en el segundo y ninguno de los dos en el resto</translation>
    </message>
    <message numerus="yes">
        <source>It has %n frame(s), and its row in an atlas holds %1. Fit it to the row, or export only packages.</source>
        <translation>
            <numerusform>Tiene %n fotograma, y en su fila de un atlas caben %1. Ajústalo a la fila, o exporta solo paquetes.</numerusform>
            <numerusform>Tiene %n fotogramas, y en su fila de un atlas caben %1. Ajústalo a la fila, o exporta solo paquetes.</numerusform>
        </translation>
    </message>
    <message>
        <source>An atlas has no timing of its own, so this clip will loop at the contract’s timing.</source>
        <translation>Un atlas no tiene tiempos propios, así que este clip se repetirá con los del contrato.</translation>
    </message>
    <message>
        <source>An atlas has no row for this clip, so only a package will have it.</source>
        <translation>Un atlas no tiene fila para este clip, así que solo estará en un paquete.</translation>
    </message>
    <message>
        <source>There is no “%1” clip. Add it, and draw its frames.</source>
        <translation>No hay clip «%1». Añádelo y dibuja sus fotogramas.</translation>
    </message>
    <message>
        <source>An avatar’s animation has one rate, so these durations will be rounded to steps of %1 ms.</source>
        <translation>La animación de un avatar tiene una sola velocidad, así que estas duraciones se redondearán a pasos de %1 ms.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n frame(s), and a package’s strip holds at most %1. Shorten it.</source>
        <translation>
            <numerusform>Tiene %n fotograma, y en la tira de un paquete caben como mucho %1. Acórtalo.</numerusform>
            <numerusform>Tiene %n fotogramas, y en la tira de un paquete caben como mucho %1. Acórtalo.</numerusform>
        </translation>
    </message>
    <message>
        <source>This project has no file yet.</source>
        <translation>Este proyecto aún no tiene archivo.</translation>
    </message>
    <message>
        <source>Not written: end the name in .skinsmith.</source>
        <translation>No se escribió: termina el nombre en .skinsmith.</translation>
    </message>
    <message>
        <source>Clipped to %1</source>
        <translation>Recortada con %1</translation>
    </message>
    <message>
        <source>This is not an OpenRaster picture.</source>
        <translation>Esto no es una imagen OpenRaster.</translation>
    </message>
    <message>
        <source>It is past the limit of %1 layers, %2 pixels a side, or %3 million pixels in all its layers.</source>
        <translation>Supera el límite de %1 capas, %2 píxeles de lado o %3 millones de píxeles entre todas sus capas.</translation>
    </message>
    <message>
        <source>“%1” has the blend mode %2, which became Normal.</source>
        <translation>«%1» tiene el modo de fusión %2, que pasó a Normal.</translation>
    </message>
    <message>
        <source>Its layer “%1” is missing or damaged.</source>
        <translation>Su capa «%1» falta o está dañada.</translation>
    </message>
    <message>
        <source>A project holds at most %1 layers, %2 clips, %3 frames and %4 cels.</source>
        <translation>Un proyecto admite como mucho %1 capas, %2 clips, %3 fotogramas y %4 dibujos.</translation>
    </message>
    <message>
        <source>A project’s cels hold at most %1 million pixels.</source>
        <translation>Los dibujos de un proyecto admiten como mucho %1 millones de píxeles.</translation>
    </message>
    <message>
        <source>Art in a project can be scaled at most %1 times up or down, and moved at most %2 pixels.</source>
        <translation>El arte de un proyecto se puede ampliar o reducir como mucho %1 veces, y mover como mucho %2 píxeles.</translation>
    </message>
    <message numerus="yes">
        <source>Animated it with the %1 plan and %n joint(s).</source>
        <translation>
            <numerusform>Se animó con el cuerpo %1 y %n articulación.</numerusform>
            <numerusform>Se animó con el cuerpo %1 y %n articulaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>lies outside the character</source>
        <translation>queda fuera del personaje</translation>
    </message>
    <message>
        <source>Puppet</source>
        <translation>Marioneta</translation>
    </message>
    <message>
        <source>It has no legs, so these clips act with the whole body: %1. Add leg joints if it has any.</source>
        <translation>No tiene patas, así que estos clips actúan con todo el cuerpo: %1. Añade articulaciones de pata si las tiene.</translation>
    </message>
    <message>
        <source>It has no arms, so these clips act with the whole body: %1. Add an arm joint if it has one.</source>
        <translation>No tiene brazos, así que estos clips actúan con todo el cuerpo: %1. Añade una articulación de brazo si lo tiene.</translation>
    </message>
    <message>
        <source>No eyes are marked, so it cannot blink or look sad.</source>
        <translation>No hay ojos marcados, así que no puede parpadear ni ponerse triste.</translation>
    </message>
    <message>
        <source>No character was found, since the background is neither transparent nor plain. Cut the character out first.</source>
        <translation>No se encontró ningún personaje, porque el fondo no es transparente ni liso. Recorta antes el personaje.</translation>
    </message>
    <message>
        <source>No character was found in this picture.</source>
        <translation>No se encontró ningún personaje en esta imagen.</translation>
    </message>
    <message>
        <source>This picture seems to hold %1 characters. Crop it to one, or import it as frames.</source>
        <translation>Esta imagen parece tener %1 personajes. Recórtala a uno solo, o impórtala como fotogramas.</translation>
    </message>
    <message>
        <source>must have at least one key</source>
        <translation>debe tener al menos una clave</translation>
    </message>
    <message>
        <source>Baked puppet</source>
        <translation>Marioneta convertida</translation>
    </message>
    <message>
        <source>%1: gave the jump an arc.</source>
        <translation>%1: se dio un arco al salto.</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n frame(s).</source>
        <translation>
            <numerusform>Se movió %n fotograma.</numerusform>
            <numerusform>Se movieron %n fotogramas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placed %n frame(s) at %1%.</source>
        <translation>
            <numerusform>Se colocó %n fotograma al %1%.</numerusform>
            <numerusform>Se colocaron %n fotogramas al %1%.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evened out the size: placed %n frame(s) at %1% to %2%.</source>
        <translation>
            <numerusform>Se igualó el tamaño: %n fotograma entre el %1% y el %2%.</numerusform>
            <numerusform>Se igualó el tamaño: %n fotogramas entre el %1% y el %2%.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the fringe could not be told from the art, and was left.</source>
        <translation>%1: el halo no se distinguía del dibujo, y se dejó.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n finding(s) could not be mended by scaling and moving.</source>
        <translation>
            <numerusform>%1: %n hallazgo no se pudo arreglar escalando y moviendo.</numerusform>
            <numerusform>%1: %n hallazgos no se pudieron arreglar escalando y moviendo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: not mended, because mending it would cause another error.</source>
        <translation>%1: se dejó, porque añadiría un error.</translation>
    </message>
    <message>
        <source>Mend by hand: %1 (%2).</source>
        <translation>Corrige a mano: %1 (%2).</translation>
    </message>
    <message>
        <source>The feet are %1 px lower than in frame %2.</source>
        <translation>Los pies están %1 px más abajo que en el fotograma %2.</translation>
    </message>
    <message>
        <source>The feet are %1 px higher than in frame %2.</source>
        <translation>Los pies están %1 px más arriba que en el fotograma %2.</translation>
    </message>
    <message>
        <source>Bring the other frames to the baseline.</source>
        <translation>Lleva los demás fotogramas a la línea base.</translation>
    </message>
    <message>
        <source>Move it %1 px up.</source>
        <translation>Muévelo %1 px hacia arriba.</translation>
    </message>
    <message>
        <source>Move it %1 px down.</source>
        <translation>Muévelo %1 px hacia abajo.</translation>
    </message>
    <message>
        <source>%1 The skin then has to be made smaller, to stay inside the safe bounds.</source>
        <translation>%1 Después habrá que reducir la skin para que quede dentro de los límites seguros.</translation>
    </message>
    <message>
        <source>The character is %1 px tall, outside %2–%3. It cannot grow that much while %4 has to fit. Draw the largest poses more compactly, or waive this.</source>
        <translation>El personaje mide %1 px de alto, fuera de %2–%3. No puede crecer tanto mientras %4 tenga que caber. Dibuja más compactas las poses mayores, o exime este aviso.</translation>
    </message>
    <message>
        <source>&amp;Exported Pixels</source>
        <translation>Píxeles &amp;exportados</translation>
    </message>
    <message>
        <source>Onion Skin over the Art</source>
        <translation>Papel cebolla sobre el dibujo</translation>
    </message>
    <message>
        <source>Onion Skin as Outlines</source>
        <translation>Papel cebolla como contornos</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Deformar</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>Todas las capas</translation>
    </message>
    <message>
        <source>Hue, Saturation and Brightness</source>
        <translation>Tono, saturación y brillo</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Draws a line round the art, in the front colour.</source>
        <translation>Traza una línea alrededor del dibujo, con el color frontal.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Degradado</translation>
    </message>
    <message>
        <source>Stop at lines of</source>
        <translation>Parar en las líneas de</translation>
    </message>
    <message>
        <source>The layer whose lines stop the fill</source>
        <translation>La capa cuyas líneas detienen el relleno</translation>
    </message>
    <message>
        <source>This layer</source>
        <translation>Esta capa</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation>Tamaño de la deformación</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Dureza</translation>
    </message>
    <message>
        <source>Stabiliser</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>Close gaps</source>
        <translation>Cerrar huecos</translation>
    </message>
    <message>
        <source>The fill does not pass through gaps of up to this many pixels</source>
        <translation>El relleno no pasa por huecos de hasta estos píxeles</translation>
    </message>
    <message>
        <source>Fill under lines</source>
        <translation>Rellenar bajo las líneas</translation>
    </message>
    <message>
        <source>Whole figure</source>
        <translation>Toda la figura</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Brazo</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>Pata</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Ear or hair</source>
        <translation>Oreja o pelo</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Boca</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Run order</source>
        <translation>Orden de la carrera</translation>
    </message>
    <message>
        <source>Foot position</source>
        <translation>Posición de los pies</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Unused cells</source>
        <translation>Celdas sin usar</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Arreglar</translation>
    </message>
    <message>
        <source>There is nothing that a repair would change.</source>
        <translation>Una reparación no cambiaría nada.</translation>
    </message>
    <message>
        <source>--plan must be one of %1.</source>
        <translation>--plan debe ser uno de %1.</translation>
    </message>
    <message>
        <source>There is no such picture.</source>
        <translation>No existe esa imagen.</translation>
    </message>
    <message>
        <source>This would write over the drawing.</source>
        <translation>Este es el propio dibujo.</translation>
    </message>
    <message>
        <source>A .skinsmith project, a folder for the skin, or a .png or .webp for a bare atlas.</source>
        <translation>Un proyecto .skinsmith, una carpeta para la skin, o un .png o .webp para un atlas suelto.</translation>
    </message>
    <message>
        <source>The body plan, in place of the one that is found. One of %1.</source>
        <translation>El tipo de cuerpo, en lugar del que se detecte. Uno de %1.</translation>
    </message>
    <message>
        <source>A file of joints, in place of those that are found.</source>
        <translation>Un archivo de articulaciones, en lugar de las que se detecten.</translation>
    </message>
    <message>
        <source>This project has no export targets yet. Name a package’s folder with -o, or export it once in the studio.</source>
        <translation>Este proyecto aún no tiene destinos de exportación. Indica la carpeta de un paquete con -o, o expórtalo una vez en el estudio.</translation>
    </message>
    <message>
        <source>Crop an atlas into a package, or bake a project to its export targets.</source>
        <translation>Recortar un atlas en un paquete, o exportar un proyecto a sus destinos.</translation>
    </message>
    <message>
        <source>A .png or .webp for an atlas, or a .skinsmith for a project; otherwise a folder.</source>
        <translation>Un .png o .webp para un atlas, o un .skinsmith para un proyecto; si no, una carpeta.</translation>
    </message>
    <message>
        <source>A .skinsmith for a project, a .png or .webp for a bare atlas, or a folder for the contract’s own format.</source>
        <translation>Un .skinsmith para un proyecto, un .png o .webp para un atlas suelto, o una carpeta para el formato propio del contrato.</translation>
    </message>
    <message>
        <source>A repair does not mend “%1”, so that cannot be skipped. It mends: %2.</source>
        <translation>Una reparación no arregla «%1», así que no se puede omitir. Arregla: %2.</translation>
    </message>
    <message>
        <source>Mend edges, size, footing and the jump in one pass, and fit the contract.</source>
        <translation>Arreglar de una vez bordes, tamaño, apoyo y salto, y ajustarse al contrato.</translation>
    </message>
    <message>
        <source>A folder, a .png or .webp for a bare atlas, or a .skinsmith project. For several skins, a folder to hold them.</source>
        <translation>Una carpeta, un .png o .webp para un atlas suelto, o un proyecto .skinsmith. Para varias skins, una carpeta que las contenga.</translation>
    </message>
    <message>
        <source>Leave this rule’s findings alone. One of %1.</source>
        <translation>No tocar los hallazgos de esta regla. Una de %1.</translation>
    </message>
    <message>
        <source>S&amp;tage Set-up</source>
        <translation>Montaje del escenario</translation>
    </message>
    <message>
        <source>&amp;Puppet</source>
        <translation>Mar&amp;ioneta</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>Nunca guardado</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animar</translation>
    </message>
    <message>
        <source>%1 Layout</source>
        <translation>Disposición: %1</translation>
    </message>
    <message>
        <source>Hard prop</source>
        <translation>Objeto rígido</translation>
    </message>
    <message>
        <source>Drag the background to pan, and turn the wheel to zoom.</source>
        <translation>Arrastra el fondo para desplazarte y gira la rueda para hacer zoom.</translation>
    </message>
    <message>
        <source>These are still poses that follow the pointer. The first looks straight up, and each next one 22.5° further clockwise, so the fifth looks to your right.</source>
        <translation>Son poses fijas que siguen al puntero. La primera mira justo hacia arriba y cada una de las siguientes gira 22,5° más en sentido horario, así que la quinta mira a tu derecha.</translation>
    </message>
    <message>
        <source>Turn the eyes and the head, and lean a little. Each pose differs from the resting one, and keeps its size and its feet.</source>
        <translation>Gira los ojos y la cabeza, e inclina un poco el cuerpo. Cada pose difiere de la de reposo y conserva su tamaño y la posición de los pies.</translation>
    </message>
    <message>
        <source>Draw the first eight as look-row-9.png and the others as look-row-10.png, or all of them as look.png.</source>
        <translation>Dibuja las ocho primeras como look-row-9.png y las demás como look-row-10.png, o todas como look.png.</translation>
    </message>
    <message>
        <source>Look poses are imported under the contract codex-pet.</source>
        <translation>Las poses de mirada se importan con el contrato codex-pet.</translation>
    </message>
    <message>
        <source>Made the 16 look poses of a version 2 pet.</source>
        <translation>Se crearon las 16 poses de mirada de una mascota de la versión 2.</translation>
    </message>
    <message>
        <source>Only a project, or a pet or atlas of %1, can be given look poses. Convert it to a pet first.</source>
        <translation>Solo se pueden añadir poses de mirada a un proyecto, o a una mascota o un atlas de %1. Conviértelo primero en mascota.</translation>
    </message>
    <message>
        <source>It seems to face left, and %1 to face right. If so, exchange the two.</source>
        <translation>Parece mirar a la izquierda, y %1 a la derecha. Si es así, intercámbialos.</translation>
    </message>
    <message>
        <source>It is turned the other way from %1, so any emblem reads backwards. Flip its frames.</source>
        <translation>Está orientado al revés que %1, así que cualquier emblema se lee al revés. Voltea sus fotogramas.</translation>
    </message>
    <message>
        <source>The legs keep one pose while the body bobs. Let the feet take turns.</source>
        <translation>Las piernas mantienen una pose mientras el cuerpo sube y baja. Haz que los pies se alternen.</translation>
    </message>
    <message>
        <source>It runs on its feet, but this clip shows work. Let it stand and be busy.</source>
        <translation>Corre, pero este clip muestra trabajo. Haz que esté de pie y ocupado.</translation>
    </message>
    <message>
        <source>A translucent glow surrounds the body, and will show as a haze on any background. Erase it.</source>
        <translation>Un resplandor translúcido rodea el cuerpo y se verá como una neblina sobre cualquier fondo. Bórralo.</translation>
    </message>
    <message>
        <source>It looks like the pose at %1, so the pet never looks to one side. Draw the left and the right each on its own.</source>
        <translation>Se parece a la pose a %1, así que la mascota nunca mira hacia uno de los lados. Dibuja la izquierda y la derecha por separado.</translation>
    </message>
    <message>
        <source>The poses are out of order. They run clockwise from straight up, each a little further round.</source>
        <translation>Las poses están desordenadas. Van en sentido horario desde arriba, cada una un poco más girada.</translation>
    </message>
    <message>
        <source>It seems to look left, and the pose at %1 to look right. The circle runs clockwise, so 90° is your right.</source>
        <translation>Parece mirar a la izquierda, y la pose a %1 a la derecha. El círculo va en sentido horario, así que 90° es tu derecha.</translation>
    </message>
    <message>
        <source>This is the neutral pose. Turn the eyes or the head toward its direction.</source>
        <translation>Esta es la pose neutra. Gira los ojos o la cabeza hacia su dirección.</translation>
    </message>
    <message>
        <source>It looks like the pose at %1, which is the opposite direction.</source>
        <translation>Se parece a la pose a %1, que es la dirección opuesta.</translation>
    </message>
    <message>
        <source>The body is %2% larger than in the next pose, at %1. Keep one size round the circle.</source>
        <translation>El cuerpo es un %2% más grande que en la pose siguiente, a %1. Mantén un mismo tamaño en todo el círculo.</translation>
    </message>
    <message>
        <source>The body is %2% smaller than in the next pose, at %1. Keep one size round the circle.</source>
        <translation>El cuerpo es un %2% más pequeño que en la pose siguiente, a %1. Mantén un mismo tamaño en todo el círculo.</translation>
    </message>
    <message>
        <source>The body jumps %2 px to the next pose, at %1. Keep it in one place.</source>
        <translation>El cuerpo salta %2 px al pasar a la pose siguiente, a %1. Mantenlo en un mismo sitio.</translation>
    </message>
    <message>
        <source>The step to the next pose, at %1, is %2% of the steps beside it. Even them out.</source>
        <translation>El paso a la pose siguiente, a %1, es el %2% de los pasos vecinos. Iguálalos.</translation>
    </message>
    <message>
        <source>It is one still frame. %1</source>
        <translation>Es un solo fotograma fijo. %1</translation>
    </message>
    <message>
        <source>The feet creep one way and then snap back, so the loop jumps. Keep them in one place.</source>
        <translation>Los pies se deslizan hacia un lado y vuelven de golpe, así que el bucle salta. Mantenlos en un mismo sitio.</translation>
    </message>
    <message>
        <source>%1% of it has colours that are rare in %2. Match them to that.</source>
        <translation>El %1% tiene colores poco frecuentes en %2. Iguálalos a los de ese clip.</translation>
    </message>
    <message>
        <source>The body ends in a straight cut %1 px long, at x = %2. Draw the missing part, or import the strip again with other cuts.</source>
        <translation>El cuerpo termina en un corte recto de %1 px de largo, en x = %2. Dibuja la parte que falta o vuelve a importar la tira con otros cortes.</translation>
    </message>
    <message>
        <source>It has look poses already.</source>
        <translation>Ya tiene poses de mirada.</translation>
    </message>
    <message>
        <source>%1 takes no version 2 pet. Use codex-pet.</source>
        <translation>%1 no admite mascotas de la versión 2. Usa codex-pet.</translation>
    </message>
    <message>
        <source>Make a version 2 pet, with look poses. Given a pet in place of a drawing, add only those.</source>
        <translation>Crear una mascota de la versión 2, con poses de mirada. Si se indica una mascota en vez de un dibujo, solo se añaden esas poses.</translation>
    </message>
    <message>
        <source>2 adds the rows of look poses.</source>
        <translation>2 añade las filas de poses de mirada.</translation>
    </message>
    <message>
        <source>Left out: the look poses and the neutral pose, which only version 2 has.</source>
        <translation>Se omitieron las poses de mirada y la pose neutra, que solo tiene la versión 2.</translation>
    </message>
    <message>
        <source>2 adds look poses, which a puppet makes; 1 leaves them out.</source>
        <translation>2 añade poses de mirada, creadas por una marioneta; 1 las omite.</translation>
    </message>
    <message>
        <source>The frames of this animated PNG are damaged. Export it again.</source>
        <translation>Los fotogramas de este PNG animado están dañados. Vuelve a exportarlo.</translation>
    </message>
    <message>
        <source>An action reference board, if one comes with this, shows another character acting each row. Follow its poses, and nothing of its looks.</source>
        <translation>Si se adjunta una lámina de referencia de acciones, muestra a otro personaje interpretando cada fila. Sigue sus poses, pero nada de su aspecto.</translation>
    </message>
    <message>
        <source>A sheet `%1.yaml` starts with the frame `%2`.</source>
        <translation>Una hoja `%1.yaml` empieza con el fotograma `%2`.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Pixel art in a soft fantasy style, with muted colours and shapes that read when small. An outline, if there is one, is 1 px.</source>
        <translation>Pixel art de estilo fantástico suave, con colores apagados y formas que se reconozcan en pequeño. El contorno, si lo hay, es de 1 px.</translation>
    </message>
    <message>
        <source>Everything is seen from above and at one scale, never isometric or from the side.</source>
        <translation>Todo se ve desde arriba y a una misma escala, nunca en isométrica ni de lado.</translation>
    </message>
    <message>
        <source>The light comes from the north-west, which is the top left.</source>
        <translation>La luz viene del noroeste, es decir, de arriba a la izquierda.</translation>
    </message>
    <message>
        <source>Leave out text, borders, photographic detail and banded gradients.</source>
        <translation>Omite textos, bordes, detalles fotográficos y degradados con bandas.</translation>
    </message>
    <message>
        <source>What is clear has true alpha, with no key colour, halo or box of shadow.</source>
        <translation>Lo transparente tiene alfa real, sin color clave, halo ni recuadro de sombra.</translation>
    </message>
    <message>
        <source>A mode has one to four frames, all of one size. The last leads back to the first.</source>
        <translation>Un modo tiene de uno a cuatro fotogramas, todos del mismo tamaño. El último enlaza con el primero.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Name each frame `cells/FOLDER/NAME_MODE_FRAME.png`, in lower case, counting frames from 0. Do not join them into one image.</source>
        <translation>Nombra cada fotograma `cells/FOLDER/NAME_MODE_FRAME.png`, en minúsculas y contando los fotogramas desde 0. No los unas en una sola imagen.</translation>
    </message>
    <message>
        <source>List the modes and their frames in the sheet’s YAML, with the default mode first, and add the sheet to `manifest.yaml`.</source>
        <translation>Enumera los modos y sus fotogramas en el YAML de la hoja, con el modo predeterminado primero, y añade la hoja a `manifest.yaml`.</translation>
    </message>
    <message>
        <source>Give the `tile_id` and `sprite_modes` that an item or NPC would use it by.</source>
        <translation>Indica el `tile_id` y los `sprite_modes` con los que la usaría un objeto o un NPC.</translation>
    </message>
    <message>
        <source>This is a video, or an image in a video’s format. Import a video by itself; save an image as PNG or WebP.</source>
        <translation>Esto es un video, o una imagen en formato de video. Si es un video, impórtalo por separado; si es una imagen, guárdala como PNG o WebP.</translation>
    </message>
    <message>
        <source>The tiles of “%1” became plain pixels.</source>
        <translation>Las baldosas de «%1» se convirtieron en píxeles normales.</translation>
    </message>
    <message>
        <source>“%1” changes its place among the layers in some frames. It now keeps one place.</source>
        <translation>«%1» cambia de lugar entre las capas en algunos fotogramas. Ahora mantiene un solo lugar.</translation>
    </message>
    <message>
        <source>has its tiles in another file</source>
        <translation>tiene sus baldosas en otro archivo</translation>
    </message>
    <message>
        <source>must lie within the image</source>
        <translation>debe quedar dentro de la imagen</translation>
    </message>
    <message numerus="yes">
        <source>The sheet lacks %n frame(s) of the tag “%1”.</source>
        <translation>
            <numerusform>A la hoja le falta %n fotograma de la etiqueta «%1».</numerusform>
            <numerusform>A la hoja le faltan %n fotogramas de la etiqueta «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n label(s)</source>
        <translation>
            <numerusform>%n rótulo</numerusform>
            <numerusform>%n rótulos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n border(s)</source>
        <translation>
            <numerusform>%n borde</numerusform>
            <numerusform>%n bordes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stray mark(s)</source>
        <translation>
            <numerusform>%n marca suelta</numerusform>
            <numerusform>%n marcas sueltas</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: the frames and captions between the panels.</source>
        <translation>Se omitieron los marcos y los rótulos entre las viñetas.</translation>
    </message>
    <message>
        <source>Every clip</source>
        <translation>Todos los clips</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n frame(s) (%1)</source>
        <translation>
            <numerusform>Se importó %n fotograma (%1)</numerusform>
            <numerusform>Se importaron %n fotogramas (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>taken from “%1”.</source>
        <translation>tomado de «%1».</translation>
    </message>
    <message>
        <source>left out %1.</source>
        <translation>se dejó fuera %1.</translation>
    </message>
    <message>
        <source>some poses touched, and were parted.</source>
        <translation>algunas poses se tocaban y se separaron.</translation>
    </message>
    <message>
        <source>the background is a painted checkerboard, and was cleared.</source>
        <translation>el fondo es un damero pintado y se quitó.</translation>
    </message>
    <message>
        <source>The character came out only %1 px tall, because %2 frame %3 is %4. Most likely poses touch there, or a line or a label is joined to one. Part them with cuts, or clean the source.</source>
        <translation>El personaje quedó de solo %1 px de alto, porque el fotograma %3 de %2 mide %4. Lo más probable es que ahí se toquen las poses, o que una tenga pegada una línea o un rótulo. Sepáralas con cortes o limpia la fuente.</translation>
    </message>
    <message>
        <source>%1: made by flipping the other run.</source>
        <translation>%1: se creó volteando la otra carrera.</translation>
    </message>
    <message>
        <source>%1 is missing. To make it, turn on Flip a run to make the other (--mirror-run).</source>
        <translation>Falta %1. Haz que se voltee la otra carrera para crearla (--mirror-run).</translation>
    </message>
    <message>
        <source>%1: chose %2 of its %3 poses, at even steps.</source>
        <translation>%1: se eligieron %2 de sus %3 poses, a intervalos iguales.</translation>
    </message>
    <message>
        <source>%1: held its %3 poses to make %2 frames.</source>
        <translation>%1: se mantuvieron sus %3 poses para formar %2 fotogramas.</translation>
    </message>
    <message numerus="yes">
        <source>%1: found %n pose(s), and its row takes %2.</source>
        <translation>
            <numerusform>%1: se encontró %n pose, y su fila lleva %2.</numerusform>
            <numerusform>%1: se encontraron %n poses, y su fila lleva %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>If that is wrong, move the cuts, which are at %1.</source>
        <translation>Si no es correcto, mueve los cortes, que están en %1.</translation>
    </message>
    <message>
        <source>Scaled to %1%.</source>
        <translation>Se escaló al %1%.</translation>
    </message>
    <message>
        <source>Its layers look different here than in its own merged picture.</source>
        <translation>Sus capas se ven aquí distintas que en su propia imagen combinada.</translation>
    </message>
    <message>
        <source>The layer “%1” is a plain background, and was hidden.</source>
        <translation>La capa «%1» es un fondo liso y se ocultó.</translation>
    </message>
    <message>
        <source>“%1” was ungrouped, so that its layers still blend with those below it.</source>
        <translation>Se deshizo el grupo «%1» para que sus capas sigan mezclándose con las de debajo.</translation>
    </message>
    <message>
        <source>This is not an Aseprite, OpenRaster or Photoshop file.</source>
        <translation>Esto no es un archivo de Aseprite, OpenRaster ni Photoshop.</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Combinada</translation>
    </message>
    <message numerus="yes">
        <source>Kept its %n layer(s).</source>
        <translation>
            <numerusform>Se conservó %n capa.</numerusform>
            <numerusform>Se conservaron sus %n capas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its layers were merged, because the import changed the picture. Open the file in the studio to keep them.</source>
        <translation>Sus capas se combinaron porque la importación cambió la imagen. Abre el archivo en el estudio para conservarlas.</translation>
    </message>
    <message>
        <source>Its merged picture was used, because its layers cannot be kept as they look.</source>
        <translation>Se usó su imagen combinada porque sus capas no pueden conservarse tal como se ven.</translation>
    </message>
    <message>
        <source>This is Photoshop’s large format, PSB. Save it as PSD.</source>
        <translation>Este es el formato grande de Photoshop, PSB. Guárdalo como PSD.</translation>
    </message>
    <message>
        <source>bitmap</source>
        <translation>mapa de bits</translation>
    </message>
    <message>
        <source>greyscale</source>
        <translation>escala de grises</translation>
    </message>
    <message>
        <source>indexed</source>
        <translation>indexado</translation>
    </message>
    <message>
        <source>Its colours are %1-bit %2. Save it as 8- or 16-bit RGB.</source>
        <translation>Su modo de color es %2 de %1 bits. Guárdalo como RGB de 8 o 16 bits.</translation>
    </message>
    <message>
        <source>multichannel</source>
        <translation>multicanal</translation>
    </message>
    <message>
        <source>“%1” is an adjustment layer, and was left out.</source>
        <translation>«%1» es una capa de ajuste y se omitió.</translation>
    </message>
    <message>
        <source>“%1” was text, a shape, a fill or a smart object, and became plain pixels.</source>
        <translation>«%1» era texto, una forma, un relleno o un objeto inteligente, y se convirtió en píxeles normales.</translation>
    </message>
    <message>
        <source>The file holds no pixels for “%1”, which is left empty.</source>
        <translation>El archivo no contiene píxeles para «%1», que queda vacía.</translation>
    </message>
    <message>
        <source>The layer effects of “%1” were left out.</source>
        <translation>Se omitieron los efectos de capa de «%1».</translation>
    </message>
    <message>
        <source>The vector mask of “%1” was left out.</source>
        <translation>Se omitió la máscara vectorial de «%1».</translation>
    </message>
    <message>
        <source>The mask of “%1” was applied, so what it hid is gone.</source>
        <translation>Se aplicó la máscara de «%1», así que lo que ocultaba se perdió.</translation>
    </message>
    <message>
        <source>The Photoshop file is truncated or damaged. Save it again.</source>
        <translation>El archivo de Photoshop está truncado o dañado. Vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>Its pixels are packed in an unknown way. Save it again.</source>
        <translation>Sus píxeles están comprimidos de una forma desconocida. Vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importada</translation>
    </message>
    <message>
        <source>%1: what was drawn on the layer “%2” is replaced. Other layers are kept.</source>
        <translation>%1: se reemplaza lo dibujado en la capa «%2». Las demás capas se conservan.</translation>
    </message>
    <message>
        <source>“%1” was not imported.</source>
        <translation>«%1» no se importó.</translation>
    </message>
    <message>
        <source>The project’s copy of “%1” is damaged. Import the file again.</source>
        <translation>La copia de «%1» del proyecto está dañada. Vuelve a importar el archivo.</translation>
    </message>
    <message>
        <source>It has over %1 frames, which is the limit. Trim it, or pick a part with Import a Video in the studio.</source>
        <translation>Tiene más de %1 fotogramas, que es el límite. Recórtalo o elige una parte con «Importar video» en el estudio.</translation>
    </message>
    <message>
        <source>The tag “%1” has no frames, and was left out.</source>
        <translation>La etiqueta «%1» no tiene fotogramas y se omitió.</translation>
    </message>
    <message>
        <source>The tag “%1” runs past the last frame, and was cut short.</source>
        <translation>La etiqueta «%1» pasa del último fotograma y se acortó.</translation>
    </message>
    <message>
        <source>Reading a video needs the program ffmpeg, which was not found. Install it, or export the frames as pictures.</source>
        <translation>Para leer un video hace falta el programa ffmpeg, que no se encontró. Instálalo o exporta los fotogramas como imágenes.</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg 5.1 or later.</source>
        <translation>Para leer un video hace falta ffmpeg 5.1 o posterior.</translation>
    </message>
    <message>
        <source>No picture could be read from it. Use an MP4, MOV or WebM file.</source>
        <translation>No se pudo leer ninguna imagen. Usa un archivo MP4, MOV o WebM.</translation>
    </message>
    <message>
        <source>A drawing gives one still frame. Animate it to get more.</source>
        <translation>Un dibujo da un solo fotograma fijo. Anímalo para obtener más.</translation>
    </message>
    <message>
        <source>Clips that play under another name: %1.</source>
        <translation>Clips que se reproducen con otro nombre: %1.</translation>
    </message>
    <message>
        <source>No clip suits these, so another will play in their place: %1.</source>
        <translation>Ningún clip sirve para estos, así que otro se reproducirá en su lugar: %1.</translation>
    </message>
    <message>
        <source>Left out, since no state plays them: %1.</source>
        <translation>Se omitieron, porque ningún estado los reproduce: %1.</translation>
    </message>
    <message>
        <source>Each clip now loops at one rate.</source>
        <translation>Ahora cada clip se repite a un ritmo constante.</translation>
    </message>
    <message>
        <source>Fitted the head into %1, in at most %2 colours.</source>
        <translation>Se ajustó la cabeza a %1, con %2 colores como máximo.</translation>
    </message>
    <message>
        <source>Fitted the whole body into %1, in at most %2 colours.</source>
        <translation>Se ajustó el cuerpo entero a %1, con %2 colores como máximo.</translation>
    </message>
    <message>
        <source>The art’s own pixels fit, and were kept.</source>
        <translation>Los píxeles originales del arte caben y se conservaron.</translation>
    </message>
    <message>
        <source>No eyes were found, so look at the face.</source>
        <translation>No se encontraron ojos, así que revisa la cara.</translation>
    </message>
    <message>
        <source>the name, the author and the licence, which a sheet has no place for</source>
        <translation>el nombre, el autor y la licencia, que no tienen cabida en una hoja</translation>
    </message>
    <message>
        <source>Only a skin or a drawing can be made small.</source>
        <translation>Solo se puede reducir una skin o un dibujo.</translation>
    </message>
    <message>
        <source>Its first frame is empty.</source>
        <translation>Su primer fotograma está vacío.</translation>
    </message>
    <message>
        <source>Snapped it to a grid of %1 px.</source>
        <translation>Se ajustó a una cuadrícula de %1 px.</translation>
    </message>
    <message>
        <source>It shows no grid of enlarged pixels to snap to.</source>
        <translation>No muestra ninguna cuadrícula de píxeles ampliados a la que ajustarse.</translation>
    </message>
    <message>
        <source>Not written: end the name in .png.</source>
        <translation>No se escribió: termina el nombre en .png.</translation>
    </message>
    <message>
        <source>The pack pairs a prop with “%1”, and no clip is called that.</source>
        <translation>El pack asocia un accesorio a «%1», y ningún clip se llama así.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message numerus="yes">
        <source>%n different picture(s) of %1 are too many for a GIF or a WebP. Write a video instead.</source>
        <translation>
            <numerusform>%n imagen distinta de %1 es demasiado para un GIF o un WebP. Escribe un video en su lugar.</numerusform>
            <numerusform>%n imágenes distintas de %1 son demasiadas para un GIF o un WebP. Escribe un video en su lugar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing a video needs the program ffmpeg. Install it, or write a GIF or a WebP.</source>
        <translation>Para escribir un video hace falta el programa ffmpeg. Instálalo o escribe un GIF o un WebP.</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <translation>ffmpeg no pudo escribir el video: %1</translation>
    </message>
    <message>
        <source>There are %1 skins, and a line-up holds at most %2.</source>
        <translation>Hay %1 skins, y en una fila caben como máximo %2.</translation>
    </message>
    <message>
        <source>must be “built-in”</source>
        <translation>debe ser «built-in»</translation>
    </message>
    <message>
        <source>These parts of SVG are not drawn: %1. Export the picture as PNG to keep them.</source>
        <translation>Estas partes de SVG no se dibujan: %1. Exporta la imagen como PNG para conservarlas.</translation>
    </message>
    <message>
        <source>It has no “story”.</source>
        <translation>No tiene «story».</translation>
    </message>
    <message>
        <source>“%1” is too long for the stage, and is cut short.</source>
        <translation>«%1» es demasiado largo para el escenario y se acorta.</translation>
    </message>
    <message>
        <source>No font on this computer has these letters: %1</source>
        <translation>Ninguna fuente de este equipo tiene estas letras: %1</translation>
    </message>
    <message>
        <source>The story is over %1 minutes long, which is the limit.</source>
        <translation>La historia dura más de %1 minutos, que es el límite.</translation>
    </message>
    <message>
        <source>%1 will look the same as a project, with these changes.</source>
        <translation>%1 se verá igual como proyecto, con estos cambios.</translation>
    </message>
    <message>
        <source>The layers of %1 cannot be kept as they look. Its merged picture can.</source>
        <translation>Las capas de %1 no pueden conservarse tal como se ven. Su imagen combinada sí.</translation>
    </message>
    <message>
        <source>Open a Layered File</source>
        <translation>Abrir un archivo con capas</translation>
    </message>
    <message>
        <source>Open the &amp;Layers</source>
        <translation>Abrir &amp;las capas</translation>
    </message>
    <message>
        <source>Open the &amp;Merged Picture</source>
        <translation>Abrir la i&amp;magen combinada</translation>
    </message>
    <message>
        <source>Sound needs the plug-in skinsmith-media, which did not load: %1</source>
        <translation>El sonido necesita el complemento skinsmith-media, que no se cargó: %1</translation>
    </message>
    <message>
        <source>brief: Give the board a name of its own with --board FILE.png.</source>
        <translation>brief: Dale a la lámina un nombre propio con --board FILE.png.</translation>
    </message>
    <message>
        <source>brief: The sample acts none of this, so there is no board.</source>
        <translation>brief: El ejemplo no interpreta nada de esto, así que no hay lámina.</translation>
    </message>
    <message>
        <source>Also draw the sample acting each row, as a reference.</source>
        <translation>Dibujar también el ejemplo interpretando cada fila, como referencia.</translation>
    </message>
    <message>
        <source>--pet-version is for a pet, an atlas or a project.</source>
        <translation>--pet-version es para una mascota, un atlas o un proyecto.</translation>
    </message>
    <message>
        <source>--snap-pixels goes with --half-block or --to flatland, or turns one drawing into a .png.</source>
        <translation>--snap-pixels se usa con --half-block o --to flatland, o convierte un dibujo en un .png.</translation>
    </message>
    <message>
        <source>--half-block goes with --to avatar.</source>
        <translation>--half-block se usa con --to avatar.</translation>
    </message>
    <message>
        <source>Convert a skin to another format, naming what is left out.</source>
        <translation>Convertir una skin a otro formato, indicando lo que se omite.</translation>
    </message>
    <message>
        <source>With --to avatar, shrink it to 24×24 for any terminal.</source>
        <translation>Con --to avatar, reducirlo a 24×24 para cualquier terminal.</translation>
    </message>
    <message>
        <source>Make a skin from raw strips, frame files, a sheet, an animation, a video or a layered file.</source>
        <translation>Crear una skin a partir de tiras en bruto, archivos de fotogramas, una hoja, una animación, un video o un archivo con capas.</translation>
    </message>
    <message>
        <source>Choose or hold frames, so that each clip has as many as its row.</source>
        <translation>Elegir o mantener fotogramas para que cada clip tenga tantos como su fila.</translation>
    </message>
    <message>
        <source>Make a missing run by flipping the other.</source>
        <translation>Crear la carrera que falte volteando la otra.</translation>
    </message>
    <message>
        <source>What a 24×24 avatar or a Flatland3 sprite shows: head or body.</source>
        <translation>Lo que muestra un avatar de 24×24 o un sprite de Flatland3: head o body.</translation>
    </message>
    <message>
        <source>The side of a Flatland3 sprite’s cells; 64 unless given.</source>
        <translation>El lado de las celdas de un sprite de Flatland3; 64 si no se indica.</translation>
    </message>
    <message>
        <source>First snap enlarged pixel art to its true grid.</source>
        <translation>Ajustar primero el pixel art ampliado a su cuadrícula real.</translation>
    </message>
    <message>
        <source>--crop takes head or body, and is for a 24×24 avatar or a Flatland3 sprite.</source>
        <translation>--crop admite head o body, y es para un avatar de 24×24 o un sprite de Flatland3.</translation>
    </message>
    <message>
        <source>--cell-size is for a Flatland3 sprite.</source>
        <translation>--cell-size es para un sprite de Flatland3.</translation>
    </message>
    <message>
        <source>A stage is written as png, gif, webp, mp4 or webm, and --format must agree with a file’s name.</source>
        <translation>Un escenario se escribe como png, gif, webp, mp4 o webm, y --format debe coincidir con el nombre del archivo.</translation>
    </message>
    <message>
        <source>A story is written as gif, webp, mp4 or webm.</source>
        <translation>Una historia se escribe como gif, webp, mp4 o webm.</translation>
    </message>
    <message>
        <source>A PNG shows only the last --clip. A GIF or a video plays them all.</source>
        <translation>Un PNG solo muestra el último --clip. Un GIF o un video los reproduce todos.</translation>
    </message>
    <message>
        <source>--story takes no --clip, --all-clips or --line-up.</source>
        <translation>--story no admite --clip, --all-clips ni --line-up.</translation>
    </message>
    <message>
        <source>A line-up is one file, of one clip.</source>
        <translation>Una fila de skins es un solo archivo, de un solo clip.</translation>
    </message>
    <message>
        <source>A .png of one frame; a .gif, .webp, .mp4 or .webm that plays; or a folder.</source>
        <translation>Un .png de un fotograma; un .gif, .webp, .mp4 o .webm que se reproduce; o una carpeta.</translation>
    </message>
    <message>
        <source>The clip, by either of its names. Several play in turn.</source>
        <translation>El clip, por cualquiera de sus nombres. Si hay varios, se reproducen uno tras otro.</translation>
    </message>
    <message>
        <source>Play the story in this preset, or “tour” for all nine states.</source>
        <translation>Reproducir la historia de este preajuste, o «tour» para los nueve estados.</translation>
    </message>
    <message>
        <source>Put all the skins side by side on one stage.</source>
        <translation>Poner todas las skins una junto a otra en un escenario.</translation>
    </message>
    <message>
        <source>Make the picture 2, 3 or 4 times as large.</source>
        <translation>Hacerlo 2, 3 o 4 veces más grande.</translation>
    </message>
    <message>
        <source>For a folder: png, gif, webp, mp4 or webm.</source>
        <translation>Para una carpeta: png, gif, webp, mp4 o webm.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>A reviewer has asked for changes.</source>
        <translation>Un revisor ha pedido cambios.</translation>
    </message>
    <message>
        <source>It has changed since it was reviewed. Review it again.</source>
        <translation>Ha cambiado desde que se revisó. Revísalo de nuevo.</translation>
    </message>
    <message>
        <source>Nobody has reviewed it yet.</source>
        <translation>Nadie lo ha revisado todavía.</translation>
    </message>
    <message>
        <source>It has the same art as %1, or nearly.</source>
        <translation>Tiene el mismo dibujo que %1, o casi.</translation>
    </message>
    <message>
        <source>Its files take %1 KB, and the gallery allows %2 KB.</source>
        <translation>Sus archivos ocupan %1 KB, y la galería permite %2 KB.</translation>
    </message>
    <message>
        <source>The gallery requires %1. Add it.</source>
        <translation>La galería exige %1. Añádelo.</translation>
    </message>
    <message>
        <source>The gallery does not allow this file. Remove it.</source>
        <translation>La galería no permite este archivo. Quítalo.</translation>
    </message>
    <message>
        <source>Its id is “%1”, and its folder is “%2”. Make them the same.</source>
        <translation>Su id es «%1» y su carpeta es «%2». Haz que coincidan.</translation>
    </message>
    <message>
        <source>There is no revision “%1” to compare with. %2</source>
        <translation>No hay ninguna revisión «%1» con la que comparar. %2</translation>
    </message>
    <message>
        <source>It says “%1”, and submission.json says “%2”. Ask the author which is right.</source>
        <translation>Dice «%1», y submission.json dice «%2». Pregunta al autor cuál es correcto.</translation>
    </message>
    <message>
        <source>Warning: the skin declares “%1”, and was written with “%2”. Only its owner can change that.</source>
        <translation>Aviso: la skin declara «%1» y se escribió con «%2». Solo su propietario puede cambiarlo.</translation>
    </message>
    <message>
        <source>--format takes one of %1. --json is the same as --format json.</source>
        <translation>--format admite uno de %1. --json equivale a --format json.</translation>
    </message>
    <message>
        <source>There is nothing to check: each skin is unchanged or ignored.</source>
        <translation>No hay nada que comprobar: todas las skins están sin cambios o ignoradas.</translation>
    </message>
    <message numerus="yes">
        <source>It had %n more finding(s) already in %1.</source>
        <translation>
            <numerusform>Ya tenía %n hallazgo más en %1.</numerusform>
            <numerusform>Ya tenía %n hallazgos más en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check only skins that changed since this git revision, for findings that are new or worse.</source>
        <translation>Comprueba solo las skins que cambiaron desde esta revisión de git, y solo los hallazgos nuevos o peores.</translation>
    </message>
    <message>
        <source>Fail unless a reviewer has approved every clip as it is now.</source>
        <translation>Falla salvo que un revisor haya aprobado cada clip tal como está ahora.</translation>
    </message>
    <message>
        <source>text, json, sarif or github.</source>
        <translation>text, json, sarif o github.</translation>
    </message>
    <message numerus="yes">
        <source>only hidden RGB changed in %n frame(s)</source>
        <translation>
            <numerusform>solo cambió el RGB oculto en %n fotograma</numerusform>
            <numerusform>solo cambió el RGB oculto en %n fotogramas</numerusform>
        </translation>
    </message>
    <message>
        <source>Its sheet is %1, and must be %2 to be given look poses. Repair it first.</source>
        <translation>Su hoja mide %1 y debe medir %2 para recibir poses de mirada. Repárala primero.</translation>
    </message>
    <message>
        <source>Required changes</source>
        <translation>Cambios necesarios</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Conviene revisar</translation>
    </message>
    <message>
        <source>All skins</source>
        <translation>Todas las skins</translation>
    </message>
    <message>
        <source>every clip</source>
        <translation>todos los clips</translation>
    </message>
    <message>
        <source>For example, %1</source>
        <translation>Por ejemplo, %1</translation>
    </message>
    <message>
        <source>Run this, look at the result, and use it in place of the skin.</source>
        <translation>Ejecuta esto, revisa el resultado y úsalo en lugar de la skin.</translation>
    </message>
    <message>
        <source>Asked for by the reviewer</source>
        <translation>Pedido en la revisión</translation>
    </message>
    <message>
        <source>No reason was given.</source>
        <translation>No se indicó el motivo.</translation>
    </message>
    <message>
        <source>No errors, and waiting for a review</source>
        <translation>Sin errores y pendiente de revisión</translation>
    </message>
    <message>
        <source>the skin needs a new decision</source>
        <translation>la skin necesita una nueva decisión</translation>
    </message>
    <message>
        <source>the skin as a whole needs changes</source>
        <translation>la skin en conjunto requiere cambios</translation>
    </message>
    <message>
        <source>Ask for Changes</source>
        <translation>Pedir cambios</translation>
    </message>
    <message>
        <source>Decide on the Skin</source>
        <translation>Decidir sobre la skin</translation>
    </message>
    <message>
        <source>The decision and the comment open the report.</source>
        <translation>La decisión y el comentario encabezan el informe.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Approve every clip</source>
        <translation>Aprobar todos los clips</translation>
    </message>
    <message>
        <source>Compare with Git</source>
        <translation>Comparar con Git</translation>
    </message>
    <message>
        <source>Name a branch, a tag or a commit.</source>
        <translation>Indica una rama, una etiqueta o un commit.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message numerus="yes">
        <source>%n skin(s) differ.</source>
        <translation>
            <numerusform>%n skin difiere.</numerusform>
            <numerusform>%n skins difieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>--clip and --frame are for one skin.</source>
        <translation>--clip y --frame son para una sola skin.</translation>
    </message>
    <message>
        <source>report: Name the report with -o FILE.html, a folder of pages with -o DIR, or a summary with -o FILE.md.</source>
        <translation>report: Indica el informe con -o FILE.html, una carpeta de páginas con -o DIR o un resumen con -o FILE.md.</translation>
    </message>
    <message>
        <source>The report; with .md, its summary; or a folder, for a page for each skin. It can be repeated.</source>
        <translation>El informe; con .md, su resumen; o una carpeta, para tener una página por skin. Se puede repetir.</translation>
    </message>
    <message>
        <source>A line-up takes no --prop, --name, --state or --status.</source>
        <translation>Una fila de skins no admite --prop, --name, --state ni --status.</translation>
    </message>
    <message>
        <source>Keep results, and use them again for skins that have not changed.</source>
        <translation>Guarda los resultados y los reutiliza para las skins que no han cambiado.</translation>
    </message>
    <message>
        <source>Cancelled. The skins before that one are done.</source>
        <translation>Cancelado. Las skins anteriores ya están listas.</translation>
    </message>
    <message>
        <source>Done for %1 of %2.</source>
        <translation>Hecho en %1 de %2.</translation>
    </message>
    <message>
        <source>This is a whole catalog. Open it, and waive there.</source>
        <translation>Es un catálogo completo. Ábrelo y dispensa allí.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Repaired Skins</source>
        <translation>Elegir una carpeta para las skins reparadas</translation>
    </message>
    <message>
        <source>Repair the Selected Skins</source>
        <translation>Reparar las skins seleccionadas</translation>
    </message>
    <message>
        <source>The selected skins have no warning to waive.</source>
        <translation>Las skins seleccionadas no tienen avisos que dispensar.</translation>
    </message>
    <message>
        <source>It is waived in each selected skin that has it, until that art changes.</source>
        <translation>Se dispensa en cada skin seleccionada que lo tenga, hasta que ese arte cambie.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>A waiver needs a reason.</source>
        <translation>Una dispensa necesita un motivo.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Side by side, the frames of “%1” would be %2, which is too large for one picture.</source>
        <translation>Puestos en fila, los fotogramas de «%1» medirían %2, demasiado para una imagen.</translation>
    </message>
    <message>
        <source>Its canvas is now %1, so its frames cannot be found. Set it back to %2.</source>
        <translation>Su lienzo mide ahora %1, así que no se encuentran sus fotogramas. Vuelve a ponerlo en %2.</translation>
    </message>
    <message>
        <source>The clip’s frames have been removed or scaled since it was sent, so this save was not taken.</source>
        <translation>Los fotogramas del clip se han quitado o escalado desde que se envió, así que no se tomó este guardado.</translation>
    </message>
    <message>
        <source>Edit in another program</source>
        <translation>Editar en otro programa</translation>
    </message>
    <message>
        <source>“%1” is not a format that a project can be exported to.</source>
        <translation>«%1» no es un formato al que se pueda exportar un proyecto.</translation>
    </message>
    <message>
        <source>One bracket holds over %1 items or levels, which is the limit.</source>
        <translation>Un solo corchete contiene más de %1 elementos o niveles, que es el límite.</translation>
    </message>
    <message>
        <source>the puppet</source>
        <translation>la marioneta</translation>
    </message>
    <message>
        <source>the layers</source>
        <translation>las capas</translation>
    </message>
    <message>
        <source>the art at its original size</source>
        <translation>el arte a su tamaño original</translation>
    </message>
    <message>
        <source>%1, for which these files have no place</source>
        <translation>%1, que no tiene sitio en estos archivos</translation>
    </message>
    <message>
        <source>%1 has %2 frames, and its row holds %3</source>
        <translation>%1 tiene %2 fotogramas y en su fila caben %3</translation>
    </message>
    <message>
        <source>the exact timing of %1</source>
        <translation>los tiempos exactos de %1</translation>
    </message>
    <message>
        <source>the frames of %1, whose cells another clip plays too</source>
        <translation>los fotogramas de %1, cuyas celdas también reproduce otro clip</translation>
    </message>
    <message>
        <source>%1 is gone, and these files must have it</source>
        <translation>%1 ya no está, y estos archivos deben tenerlo</translation>
    </message>
    <message>
        <source>the art in %1, which could not be read</source>
        <translation>el arte de %1, que no se pudo leer</translation>
    </message>
    <message>
        <source>the details that you changed</source>
        <translation>los detalles que cambiaste</translation>
    </message>
    <message>
        <source>The branch changes this submodule, which is not checked out. Run “git submodule update --init” first.</source>
        <translation>La rama cambia este submódulo, que no está descargado. Ejecuta antes «git submodule update --init».</translation>
    </message>
    <message>
        <source>The branch changes this file. That counts once it is merged, so look at the change.</source>
        <translation>La rama cambia este archivo. Contará una vez fusionada, así que revisa el cambio.</translation>
    </message>
    <message>
        <source>This clone is too shallow to show where the branch left “%1”. Run “git fetch --unshallow” first.</source>
        <translation>Este clon es demasiado superficial para mostrar dónde se separó la rama de «%1». Ejecuta antes «git fetch --unshallow».</translation>
    </message>
    <message>
        <source>The branch has no commit in common with “%1”.</source>
        <translation>La rama no tiene ningún commit en común con «%1».</translation>
    </message>
    <message>
        <source>Its earlier version is in Git LFS, and has not been fetched. Run “git lfs fetch” for that revision.</source>
        <translation>Su versión anterior está en Git LFS y no se ha descargado. Ejecuta «git lfs fetch» para esa revisión.</translation>
    </message>
    <message>
        <source>Change the contract</source>
        <translation>Cambiar el contrato</translation>
    </message>
    <message>
        <source>Make a project</source>
        <translation>Crear un proyecto</translation>
    </message>
    <message>
        <source>This cell is not one of the clip’s frames.</source>
        <translation>Esta celda no es un fotograma del clip.</translation>
    </message>
    <message>
        <source>“%1” and “%2” move or change apart, so merging them would tear the animation. Attach both to one bone, or bake the puppet to plain frames first.</source>
        <translation>«%1» y «%2» se mueven o cambian por separado, así que combinarlas rompería la animación. Une ambas a un hueso, o convierte antes la marioneta en fotogramas normales.</translation>
    </message>
    <message>
        <source>%1 has %2 frames, and a package’s strip holds %3</source>
        <translation>%1 tiene %2 fotogramas y en la tira de un paquete caben %3</translation>
    </message>
    <message>
        <source>Only a skin whose frames are whole cells can be saved as a project. Import it instead.</source>
        <translation>Solo un skin cuyos fotogramas son celdas enteras puede guardarse como proyecto. Impórtalo en su lugar.</translation>
    </message>
    <message>
        <source>Not written, because the project would not open again. Undo the last change. %1</source>
        <translation>No se escribió, porque el proyecto no volvería a abrirse. Deshaz el último cambio. %1</translation>
    </message>
    <message>
        <source>Rename it to %1, so that it is read.</source>
        <translation>Cámbiale el nombre a %1 para que se lea.</translation>
    </message>
    <message>
        <source>%1. Turn on Fit every clip to its row (--fit-frames), or import into a .skinsmith project, which keeps them all.</source>
        <translation>%1. Activa Ajustar cada clip a su fila (--fit-frames), o importa a un proyecto .skinsmith, que los conserva todos.</translation>
    </message>
    <message>
        <source>%1, so the rest are left empty. To hold frames longer and fill the row, turn on Fit every clip to its row (--fit-frames).</source>
        <translation>%1, así que el resto queda vacío. Para alargar los fotogramas y llenar la fila, activa Ajustar cada clip a su fila (--fit-frames).</translation>
    </message>
    <message numerus="yes">
        <source>%1: kept %n frame(s) of your own.</source>
        <translation>
            <numerusform>%1: se conservó %n fotograma tuyo.</numerusform>
            <numerusform>%1: se conservaron %n fotogramas tuyos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A project holds at most %1 frames of %2, and this has %3.</source>
        <translation>Un proyecto admite como máximo %1 fotogramas de %2, y este tiene %3.</translation>
    </message>
    <message>
        <source>Not written, because it cannot be cropped into the contract’s frames.</source>
        <translation>No se escribió, porque no puede recortarse en los fotogramas del contrato.</translation>
    </message>
    <message>
        <source>Did not write %1.</source>
        <translation>No se escribió %1.</translation>
    </message>
    <message>
        <source>Not written: this file is in the way, and Skinsmith did not make it. Choose another name.</source>
        <translation>No se escribió: este archivo estorba y no lo hizo Skinsmith. Elige otro nombre.</translation>
    </message>
    <message>
        <source>There is not enough memory to open it.</source>
        <translation>No hay memoria suficiente para abrirlo.</translation>
    </message>
    <message>
        <source>This ffmpeg has no H.264 encoder, which an MP4 needs. Write a WebM instead.</source>
        <translation>Este ffmpeg no tiene codificador H.264, que un MP4 necesita. Escribe un WebM en su lugar.</translation>
    </message>
    <message>
        <source>Here all frames of a clip last equally long. To hold one longer, use Repeat as a Link.</source>
        <translation>Aquí todos los fotogramas de un clip duran lo mismo. Para alargar uno, usa Repetir como vínculo.</translation>
    </message>
    <message>
        <source>%1 --force goes ahead anyway.</source>
        <translation>%1 Con --force se hace de todos modos.</translation>
    </message>
    <message>
        <source>Every finding counts as new. %1</source>
        <translation>Todos los hallazgos cuentan como nuevos. %1</translation>
    </message>
    <message>
        <source>“%1” is not a layer of paint, so it cannot be carried.</source>
        <translation>«%1» no es una capa de pintura, así que no se puede llevar.</translation>
    </message>
    <message>
        <source>“%1” is a part of the puppet, so what is painted on it is in every frame already.</source>
        <translation>«%1» es una parte de la marioneta, así que lo que se pinta en ella ya está en todos los fotogramas.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Cambio %1</translation>
    </message>
    <message>
        <source>Erased %1</source>
        <translation>Borrado %1</translation>
    </message>
    <message>
        <source>A puppet’s frames come from its poses. Pose a new frame, or bake the puppet to plain frames first.</source>
        <translation>Los fotogramas de una marioneta salen de sus poses. Posa un fotograma nuevo, o convierte antes la marioneta en fotogramas simples.</translation>
    </message>
    <message>
        <source>%1 is empty or has another size, so no frame can be made from it.</source>
        <translation>%1 está vacío o tiene otro tamaño, así que no se puede crear un fotograma a partir de él.</translation>
    </message>
    <message>
        <source>Frames %1 and %2 of %3 are too different for a frame to be made between them.</source>
        <translation>Los fotogramas %1 y %2 de %3 son demasiado distintos para crear uno entre ellos.</translation>
    </message>
    <message>
        <source>%1 does not have a frame on each side.</source>
        <translation>%1 no tiene un fotograma a cada lado.</translation>
    </message>
    <message>
        <source>%1 has only one frame, so there is nothing to come between.</source>
        <translation>%1 tiene un solo fotograma, así que no hay nada que intercalar.</translation>
    </message>
    <message>
        <source>%1: made %2 evenly spaced frames from its %3 poses.</source>
        <translation>%1: se crearon %2 fotogramas a intervalos iguales a partir de sus %3 poses.</translation>
    </message>
    <message>
        <source>%1: some poses are too different for an in-between, and are held.</source>
        <translation>%1: algunas poses son demasiado distintas para un intermedio, y se repiten.</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Dudoso</translation>
    </message>
    <message>
        <source>Hidden or not there</source>
        <translation>Oculto o ausente</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Llevado</translation>
    </message>
    <message>
        <source>Drawn by you</source>
        <translation>Dibujado por ti</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>Sin tocar</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The place is unsure, so nothing was painted there. Put the pin on it.</source>
        <translation>El lugar es dudoso, así que no se pintó nada ahí. Pon el alfiler sobre él.</translation>
    </message>
    <message>
        <source>The place seems hidden or missing here. If it is not, put the pin on it.</source>
        <translation>Aquí el lugar parece oculto o ausente. Si no es así, pon el alfiler sobre él.</translation>
    </message>
    <message>
        <source>Change this drawing, and the other frames follow.</source>
        <translation>Cambia este dibujo y los demás fotogramas lo seguirán.</translation>
    </message>
    <message>
        <source>Drag the pin to correct this frame and those like it.</source>
        <translation>Arrastra el alfiler para corregir este fotograma y los que se le parecen.</translation>
    </message>
    <message>
        <source>Click each corner. Press Enter, or click the first one, to close it.</source>
        <translation>Haz clic en cada esquina. Pulsa Intro, o haz clic en la primera, para cerrarlo.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Like the front colour</source>
        <translation>Como el color frontal</translation>
    </message>
    <message>
        <source>Reds</source>
        <translation>Rojos</translation>
    </message>
    <message>
        <source>Oranges</source>
        <translation>Naranjas</translation>
    </message>
    <message>
        <source>Yellows</source>
        <translation>Amarillos</translation>
    </message>
    <message>
        <source>Greens</source>
        <translation>Verdes</translation>
    </message>
    <message>
        <source>Cyans</source>
        <translation>Cianes</translation>
    </message>
    <message>
        <source>Blues</source>
        <translation>Azules</translation>
    </message>
    <message>
        <source>Magentas</source>
        <translation>Magentas</translation>
    </message>
    <message>
        <source>Hues within</source>
        <translation>Margen de tono</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Clonar</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Sanear</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Eraser hardness</source>
        <translation>Dureza del borrador</translation>
    </message>
    <message>
        <source>Eraser opacity</source>
        <translation>Opacidad del borrador</translation>
    </message>
    <message>
        <source>Paint over a mark to take it away.</source>
        <translation>Pinta sobre una marca para quitarla.</translation>
    </message>
    <message>
        <source>Alt-click what to copy, then paint.</source>
        <translation>Haz Alt+clic en lo que quieras copiar y luego pinta.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todo</translation>
    </message>
    <message>
        <source>It is %1, and the frame is %2. Edit the frame alone, at its own size.</source>
        <translation>Mide %1, y el fotograma mide %2. Edita solo el fotograma, a su propio tamaño.</translation>
    </message>
    <message>
        <source>It has lost its transparency. Save it as a PNG with an alpha channel.</source>
        <translation>Ha perdido su transparencia. Guárdalo como PNG con canal alfa.</translation>
    </message>
    <message>
        <source>It is the same as %1, so there is nothing to carry.</source>
        <translation>Es igual que %1, así que no hay nada que llevar.</translation>
    </message>
    <message numerus="yes">
        <source>Carried the edit to %n frame(s).</source>
        <translation>
            <numerusform>Se llevó el cambio a %n fotograma.</numerusform>
            <numerusform>Se llevó el cambio a %n fotogramas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some or all of it was left out where its place is unsure: %1.</source>
        <translation>Se omitió, entero o en parte, donde su lugar es dudoso: %1.</translation>
    </message>
    <message>
        <source>Left alone, because the place is hidden or not there: %1.</source>
        <translation>Sin tocar, porque el lugar está oculto o ausente: %1.</translation>
    </message>
    <message>
        <source>Name the frame with --from CLIP:FRAME, and its edited picture with --edited FILE.</source>
        <translation>Indica el fotograma con --from CLIP:FRAME, y su imagen editada con --edited FILE.</translation>
    </message>
    <message>
        <source>Rebuilt %1 from its neighbours.</source>
        <translation>Se reconstruyó %1 a partir de sus vecinos.</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n frame(s).</source>
        <translation>
            <numerusform>%1 tiene ahora %n fotograma.</numerusform>
            <numerusform>%1 tiene ahora %n fotogramas.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of them is held. The studio takes pins.</source>
        <translation>Se repite uno de ellos. El estudio admite alfileres.</translation>
    </message>
    <message>
        <source>Name the clip with --clip, and give either --frame N or --frames COUNT.</source>
        <translation>Indica el clip con --clip, y da --frame N o --frames COUNT.</translation>
    </message>
    <message>
        <source>Not written: this skin’s files cannot hold the result (%1). End the name in .skinsmith to write a project.</source>
        <translation>No se escribió: los archivos de esta skin no admiten el resultado (%1). Termina el nombre en .skinsmith para escribir un proyecto.</translation>
    </message>
    <message>
        <source>Make an edit of one frame on the same part of the body in every frame.</source>
        <translation>Aplica el cambio de un fotograma a la misma parte del cuerpo en todos los fotogramas.</translation>
    </message>
    <message>
        <source>The frame that was edited, such as idle:0.</source>
        <translation>El fotograma que se editó, como idle:0.</translation>
    </message>
    <message>
        <source>A picture of that frame after the edit.</source>
        <translation>Una imagen de ese fotograma después del cambio.</translation>
    </message>
    <message>
        <source>Carry it only to this clip. It can be given more than once.</source>
        <translation>Llevarlo solo a este clip. Se puede dar más de una vez.</translation>
    </message>
    <message>
        <source>Rebuild a frame from its neighbours, or give a clip more or fewer frames.</source>
        <translation>Reconstruye un fotograma a partir de sus vecinos, o da a un clip más o menos fotogramas.</translation>
    </message>
    <message>
        <source>The clip to change.</source>
        <translation>El clip que se cambia.</translation>
    </message>
    <message>
        <source>Rebuild this frame.</source>
        <translation>Reconstruir este fotograma.</translation>
    </message>
    <message>
        <source>Give the clip this many evenly spaced frames.</source>
        <translation>Dar al clip este número de fotogramas a intervalos iguales.</translation>
    </message>
    <message>
        <source>As --fit-frames, but make in-betweens where that would hold a frame.</source>
        <translation>Como --fit-frames, pero crea intermedios donde aquel repetiría un fotograma.</translation>
    </message>
    <message>
        <source>Give a film in-betweens, so that it plays smoothly.</source>
        <translation>Añade intermedios a un vídeo, para que se reproduzca con fluidez.</translation>
    </message>
    <message>
        <source>%1: left the widest or tallest poses smaller, so that the character keeps its height. For one size throughout, it would shrink to %2%.</source>
        <translation>%1: se dejaron más pequeñas las poses más anchas o altas, para que el personaje conserve su altura. Con un solo tamaño, se reduciría al %2%.</translation>
    </message>
    <message>
        <source>What is new or worse since %1:</source>
        <translation>Lo nuevo o peor desde %1:</translation>
    </message>
    <message>
        <source>The most visible faults</source>
        <translation>Los fallos más visibles</translation>
    </message>
    <message>
        <source>The command below does this.</source>
        <translation>El comando de abajo lo hace.</translation>
    </message>
    <message>
        <source>Little of it can be found in %1, so it looks like another character. Draw it again from that.</source>
        <translation>Poco de él se encuentra en %1, así que parece otro personaje. Dibújalo de nuevo a partir de ese.</translation>
    </message>
    <message>
        <source>Something that %1 does not have touches the body, such as an object or a speech bubble. Erase it.</source>
        <translation>Algo que %1 no tiene toca el cuerpo, como un objeto o un bocadillo. Bórralo.</translation>
    </message>
    <message>
        <source>This part has another colour than in %1. Give it that colour again.</source>
        <translation>Esta parte tiene otro color que en %1. Devuélvele ese color.</translation>
    </message>
    <message>
        <source>A part that %1 has here is missing, and nothing hides it. Put it back.</source>
        <translation>Falta una parte que %1 tiene aquí, y nada la tapa. Vuelve a ponerla.</translation>
    </message>
    <message>
        <source>This part is on the other side in %1. Move it there.</source>
        <translation>Esta parte está al otro lado en %1. Muévela allí.</translation>
    </message>
    <message>
        <source>It is turned the other way from %1, so any emblem reads backwards. Flip it.</source>
        <translation>Está girado al revés que %1, así que cualquier emblema se lee al revés. Voltéalo.</translation>
    </message>
    <message>
        <source>The character faces left, and should face the front or the right. Flip every clip but the runs, and then put any lettering right.</source>
        <translation>El personaje mira a la izquierda, y debería mirar al frente o a la derecha. Voltea todos los clips menos las carreras y corrige después las letras.</translation>
    </message>
    <message>
        <source>The body is translucent here, and is solid in %1. Make it solid.</source>
        <translation>El cuerpo es translúcido aquí, y es opaco en %1. Hazlo opaco.</translation>
    </message>
    <message>
        <source>%1 px inside the body are see-through, as when a background is keyed out of the art too. Paint them in.</source>
        <translation>%1 px dentro del cuerpo son transparentes, como cuando el fondo se recorta también del dibujo. Píntalos.</translation>
    </message>
    <message>
        <source>The body rises by %1 px, so the jump never leaves the ground. Raise its middle frames.</source>
        <translation>El cuerpo sube %1 px, así que el salto nunca deja el suelo. Sube sus fotogramas centrales.</translation>
    </message>
    <message>
        <source>The jump ends about %1 px below where %2 stands, with its feet outside the cell. Move it up, and restore what was lost.</source>
        <translation>El salto acaba unos %1 px por debajo de donde está %2, con los pies fuera de la celda. Súbelo y restaura lo que se perdió.</translation>
    </message>
    <message>
        <source>The jump ends %1 px below where %2 stands. Move it %1 px up.</source>
        <translation>El salto acaba %1 px por debajo de donde está %2. Súbelo %1 px.</translation>
    </message>
    <message>
        <source>The jump ends %1 px above where %2 stands. Move it %1 px down.</source>
        <translation>El salto acaba %1 px por encima de donde está %2. Bájalo %1 px.</translation>
    </message>
    <message>
        <source>The body is %1% larger than in %2. Scale it to %3%.</source>
        <translation>El cuerpo es un %1% más grande que en %2. Escálalo al %3%.</translation>
    </message>
    <message>
        <source>The body is %1% smaller than in %2. Scale it to %3%.</source>
        <translation>El cuerpo es un %1% más pequeño que en %2. Escálalo al %3%.</translation>
    </message>
    <message>
        <source>If a pose does not fit</source>
        <translation>Si una pose no cabe</translation>
    </message>
    <message>
        <source>Let that pose be smaller</source>
        <translation>Dejar esa pose más pequeña</translation>
    </message>
    <message>
        <source>Shrink the whole character</source>
        <translation>Reducir todo el personaje</translation>
    </message>
    <message>
        <source>Name a PATH, or list the skins’ folders in %1.</source>
        <translation>Indica una RUTA, o enumera las carpetas de los skins en %1.</translation>
    </message>
    <message>
        <source>“%1” has no fix. The command fix lists those that have one.</source>
        <translation>«%1» no tiene arreglo. El comando fix enumera las reglas que lo tienen.</translation>
    </message>
    <message>
        <source>Apply this rule’s fix too, such as clean.shadow.</source>
        <translation>Aplicar también el arreglo de esta regla, como clean.shadow.</translation>
    </message>
    <message>
        <source>Shrink the character as far as it takes to give every pose one size.</source>
        <translation>Reducir el personaje cuanto haga falta para dar un solo tamaño a todas las poses.</translation>
    </message>
    <message>
        <source>Identit&amp;y</source>
        <translation>I&amp;dentidad</translation>
    </message>
    <message>
        <source>The model sheet</source>
        <translation>La hoja de modelo</translation>
    </message>
    <message numerus="yes">
        <source>Draw one picture with %n still pose(s), in rows of three, apart from each other and at one size.</source>
        <translation>
            <numerusform>Dibuja una imagen con %n pose fija, en filas de tres, separadas y del mismo tamaño.</numerusform>
            <numerusform>Dibuja una imagen con %n poses fijas, en filas de tres, separadas y del mismo tamaño.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each pose is the height of its action: the widest stride, the top of the leap, the deepest slump.</source>
        <translation>Cada pose es el punto culminante de su acción: la zancada más amplia, lo alto del salto, el mayor abatimiento.</translation>
    </message>
    <message>
        <source>In the first, the arms and legs stand clear of the body, and the eyes are open.</source>
        <translation>En la primera, los brazos y las piernas están separados del cuerpo, y los ojos, abiertos.</translation>
    </message>
    <message>
        <source>Leave out shadows, floors, sparkles, speed lines, numbers and captions.</source>
        <translation>No incluyas sombras, suelos, destellos, líneas de velocidad, números ni rótulos.</translation>
    </message>
    <message>
        <source>A model sheet is for all the clips of a skin or a pet.</source>
        <translation>Una hoja de modelo es para todos los clips de una skin o una mascota.</translation>
    </message>
    <message>
        <source>These clips are acted by drawings of their own: %1.</source>
        <translation>Estos clips usan dibujos propios: %1.</translation>
    </message>
    <message>
        <source>must have one time for each key</source>
        <translation>debe tener un tiempo por cada clave</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Poses</translation>
    </message>
    <message>
        <source>This picture seems to hold %1 characters. Crop it to one, or give a model sheet with a pose for each of the %2 clips.</source>
        <translation>Esta imagen parece contener %1 personajes. Recórtala a uno, o usa una hoja de modelo con una pose para cada uno de los %2 clips.</translation>
    </message>
    <message>
        <source>No clip is acted by the puppet, so there is nothing to match this drawing’s size to.</source>
        <translation>La marioneta no actúa en ningún clip, así que no hay con qué igualar el tamaño de este dibujo.</translation>
    </message>
    <message>
        <source>A puppet can have at most %1 bones.</source>
        <translation>Una marioneta puede tener como máximo %1 huesos.</translation>
    </message>
    <message>
        <source>The pose stretches “%1” too far. Bring it nearer to its rest.</source>
        <translation>La pose estira demasiado «%1». Acércala a su reposo.</translation>
    </message>
    <message>
        <source>The pose folds “%1” over itself. Bend it less.</source>
        <translation>La pose pliega «%1» sobre sí misma. Dóblala menos.</translation>
    </message>
    <message>
        <source>The pose pulls “%1” off the body. Move it back to its joint.</source>
        <translation>La pose separa «%1» del cuerpo. Devuélvela a su articulación.</translation>
    </message>
    <message>
        <source>--pose must be CLIP=FILE, where CLIP is one of %1.</source>
        <translation>--pose debe ser CLIP=FILE, donde CLIP es uno de estos: %1.</translation>
    </message>
    <message>
        <source>A clip can have one drawing of its own, or two.</source>
        <translation>Un clip puede tener uno o dos dibujos propios.</translation>
    </message>
    <message>
        <source>Make a whole animated skin from one drawing, or from a model sheet.</source>
        <translation>Crea una skin animada completa a partir de un dibujo o de una hoja de modelo.</translation>
    </message>
    <message>
        <source>How tall it stands in the cell, in pixels.</source>
        <translation>Su altura en la celda, en píxeles.</translation>
    </message>
    <message>
        <source>Turn a front view three-quarter to the right.</source>
        <translation>Gira una vista frontal tres cuartos a la derecha.</translation>
    </message>
    <message>
        <source>Draw any arm that is not found, in the character’s own colours.</source>
        <translation>Dibuja los brazos que no se encuentren, con los colores del personaje.</translation>
    </message>
    <message>
        <source>brief: A model sheet needs no layout guide. Leave out -o.</source>
        <translation>brief: Una hoja de modelo no necesita guía. Omite -o.</translation>
    </message>
    <message>
        <source>Ask for one picture with a still pose for each clip, to give to animate.</source>
        <translation>Pide una imagen con una pose fija por clip, para dársela a animate.</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Esqueleto</translation>
    </message>
    <message>
        <source>must be the name of a .png or .webp file, with no folder</source>
        <translation>debe ser el nombre de un archivo .png o .webp, sin carpeta</translation>
    </message>
    <message>
        <source>The sheet has over %1 pages, which is the limit.</source>
        <translation>La hoja tiene más de %1 páginas, que es el límite.</translation>
    </message>
    <message>
        <source>This is not a packed sheet: it lists no frames.</source>
        <translation>Esto no es una hoja empaquetada: no enumera ningún fotograma.</translation>
    </message>
    <message>
        <source>“%1” has %2 characters. Shorten it to %3.</source>
        <translation>«%1» tiene %2 caracteres. Acórtalo a %3.</translation>
    </message>
    <message>
        <source>“%1” is missing. Add it, or export the pet again.</source>
        <translation>Falta «%1». Añádelo o vuelve a exportar la mascota.</translation>
    </message>
    <message>
        <source>The sheet is “%1”, and must be “%2”. Export the pet again under this contract.</source>
        <translation>La hoja es «%1» y debe ser «%2». Vuelve a exportar la mascota con este contrato.</translation>
    </message>
    <message>
        <source>The id “%1” must be plain, such as “%2”. Change it, and the folder’s name.</source>
        <translation>El id «%1» debe ser sencillo, como «%2». Cámbialo, y también el nombre de la carpeta.</translation>
    </message>
    <message>
        <source>The id is “%1”, and the folder is “%2”. Rename the folder, or install the pet.</source>
        <translation>El id es «%1» y la carpeta es «%2». Cambia el nombre de la carpeta o instala la mascota.</translation>
    </message>
    <message>
        <source>A version 1 pet must have no “spriteVersionNumber”. Remove it, or export the pet again.</source>
        <translation>Una mascota de versión 1 no debe tener «spriteVersionNumber». Quítalo o vuelve a exportar la mascota.</translation>
    </message>
    <message>
        <source>The neutral cell, after the last frame of idle, is empty. Some runtimes show it at rest. Copy a frame of idle into it, or export the pet under hatch-pet or openpets.</source>
        <translation>La celda neutra, tras el último fotograma de idle, está vacía. Algunos programas la muestran en reposo. Copia en ella un fotograma de idle, o exporta la mascota con hatch-pet u openpets.</translation>
    </message>
    <message>
        <source>It lists over %1 poses, which is the limit for one import.</source>
        <translation>Enumera más de %1 poses, que es el límite de una importación.</translation>
    </message>
    <message>
        <source>Line %1 is not valid XML: %2</source>
        <translation>La línea %1 no es XML válido: %2</translation>
    </message>
    <message>
        <source>This is not a Shimeji’s list of actions: it has no poses.</source>
        <translation>Esto no es la lista de acciones de un Shimeji: no tiene poses.</translation>
    </message>
    <message>
        <source>Its picture “%1” was not found in the set’s img folder.</source>
        <translation>Su imagen «%1» no se encontró en la carpeta img del conjunto.</translation>
    </message>
    <message>
        <source>The set has several characters. Only “%1” was read.</source>
        <translation>El conjunto tiene varios personajes. Solo se leyó «%1».</translation>
    </message>
    <message>
        <source>The cut-out is a plain rectangle, so a page or a panel was probably taken for the character.</source>
        <translation>El recorte es un simple rectángulo, así que es probable que se tomara una página o un panel por el personaje.</translation>
    </message>
    <message>
        <source>The cut-out is hollow, so the background probably leaked in through a gap in the outline.</source>
        <translation>El recorte está hueco, así que es probable que el fondo entrara por un hueco del contorno.</translation>
    </message>
    <message>
        <source>the seams of a checkerboard</source>
        <translation>las juntas de un damero</translation>
    </message>
    <message>
        <source>the background is paper or is unevenly lit, so the character was cut out along its edges.</source>
        <translation>el fondo es papel o tiene una luz desigual, así que el personaje se recortó por sus bordes.</translation>
    </message>
    <message>
        <source>the background is white, grey or black, so gaps in the character are kept. Magenta or green keys better.</source>
        <translation>el fondo es blanco, gris o negro, así que se conservan los huecos del personaje. El magenta o el verde se recortan mejor.</translation>
    </message>
    <message>
        <source>cleared two backgrounds, %1 and %2.</source>
        <translation>se quitaron dos fondos, %1 y %2.</translation>
    </message>
    <message>
        <source>A puppet can make the clips that are missing. Turn on Make the missing clips (--make-missing).</source>
        <translation>Una marioneta puede crear los clips que faltan. Activa Crear los clips que faltan (--make-missing).</translation>
    </message>
    <message>
        <source>Made with a puppet: %1.</source>
        <translation>Creados con una marioneta: %1.</translation>
    </message>
    <message>
        <source>Ignored, because no clip is left for them: %1.</source>
        <translation>Se ignoraron, porque no queda ningún clip para ellos: %1.</translation>
    </message>
    <message>
        <source>A grid of %1 cuts through the art, so the sheet probably has margins. Leave the grid out, and the poses will be found.</source>
        <translation>Una cuadrícula de %1 corta el arte, así que es probable que la hoja tenga márgenes. No indiques la cuadrícula y se buscarán las poses.</translation>
    </message>
    <message>
        <source>Left out: the seams of a checkerboard.</source>
        <translation>Se dejaron fuera las juntas de un damero.</translation>
    </message>
    <message>
        <source>It is a version 2 pet. Export it with a version 1 copy.</source>
        <translation>Es una mascota de versión 2. Expórtala con una copia de versión 1.</translation>
    </message>
    <message>
        <source>Codex desktop app</source>
        <translation>Aplicación de escritorio de Codex</translation>
    </message>
    <message>
        <source>Codex in a terminal</source>
        <translation>Codex en una terminal</translation>
    </message>
    <message>
        <source>hatch-pet’s validator</source>
        <translation>Validador de hatch-pet</translation>
    </message>
    <message>
        <source>Its eyes are left open, since lids might spoil the face. Fit each eye’s box to the whole eye, or import a drawing of it shut.</source>
        <translation>Sus ojos se dejan abiertos, porque los párpados podrían estropear la cara. Ajusta el recuadro de cada ojo al ojo entero, o importa un dibujo del ojo cerrado.</translation>
    </message>
    <message>
        <source>Much of the drawing was left out, so the cut-out is probably only a piece of the character.</source>
        <translation>Gran parte del dibujo quedó fuera, así que es probable que el recorte sea solo un trozo del personaje.</translation>
    </message>
    <message>
        <source>The cut-out is only %1 px tall, so it is probably a speck and not the character.</source>
        <translation>El recorte solo mide %1 px de alto, así que es probable que sea una mota y no el personaje.</translation>
    </message>
    <message>
        <source>Its face was not found, so the look poses could only lean. Give the point between the eyes, as in “animate --look --face 96,70”.</source>
        <translation>No se encontró su cara, así que las poses de mirada solo podrían inclinarse. Indica el punto entre los ojos, como en «animate --look --face 96,70».</translation>
    </message>
    <message>
        <source>The poses at %1 and %2 are too unlike for in-betweens, so those between them are the puppet’s.</source>
        <translation>Las poses de %1 y %2 son demasiado distintas para crear intermedios, así que las que hay entre ellas son de la marioneta.</translation>
    </message>
    <message>
        <source>The main poses that are drawn were kept, and those beside them are in-betweens.</source>
        <translation>Se conservaron las poses principales dibujadas, y las contiguas son intermedios.</translation>
    </message>
    <message>
        <source>Where Is the Face?</source>
        <translation>¿Dónde está la cara?</translation>
    </message>
    <message>
        <source>The face was not found. Click between the eyes.</source>
        <translation>No se encontró la cara. Haz clic entre los ojos.</translation>
    </message>
    <message>
        <source>Make the Look Poses</source>
        <translation>Crear las poses de mirada</translation>
    </message>
    <message>
        <source>The neutral pose</source>
        <translation>La pose neutra</translation>
    </message>
    <message>
        <source>Click on the character first.</source>
        <translation>Haz clic primero en el personaje.</translation>
    </message>
    <message>
        <source>--face must be X,Y, in whole pixels.</source>
        <translation>--face debe ser X,Y, en píxeles enteros.</translation>
    </message>
    <message>
        <source>--face is not on the character.</source>
        <translation>--face no está sobre el personaje.</translation>
    </message>
    <message>
        <source>For a pet, --pose must be POSE=FILE, once for each of %1 at most.</source>
        <translation>Para una mascota, --pose debe ser POSE=ARCHIVO, como mucho una vez por cada una de %1.</translation>
    </message>
    <message>
        <source>Correct it in the studio, with File → Animate a Drawing.</source>
        <translation>Corrígelo en el estudio, con Archivo → Animar un dibujo.</translation>
    </message>
    <message>
        <source>The point between the eyes, if they are not found.</source>
        <translation>El punto entre los ojos, si no se encuentran.</translation>
    </message>
    <message>
        <source>A drawing of its own for that clip, or for look-up, look-right, look-down or look-left. Give the option again for each.</source>
        <translation>Un dibujo propio para ese clip, o para look-up, look-right, look-down o look-left. Repite la opción para cada uno.</translation>
    </message>
    <message>
        <source>A sentence about the skin. A pet that has none gets a plain one.</source>
        <translation>Una frase sobre la skin. Una mascota que no la tenga recibe una sencilla.</translation>
    </message>
    <message>
        <source>--version-1-copy goes with --to pet, for a version 2 pet.</source>
        <translation>--version-1-copy va con --to pet, para una mascota de versión 2.</translation>
    </message>
    <message>
        <source>Write a version 2 pet, and a version 1 copy in PATH-v1.</source>
        <translation>Escribir una mascota de versión 2, y una copia de versión 1 en PATH-v1.</translation>
    </message>
    <message>
        <source>Make the clips that are missing, with a puppet of the first frame.</source>
        <translation>Crear los clips que faltan, con una marioneta del primer fotograma.</translation>
    </message>
    <message>
        <source>It is a whole LPC sheet, of which only the walk was read.</source>
        <translation>Es una hoja LPC completa, de la que solo se leyó la caminata.</translation>
    </message>
    <message>
        <source>“%1” is a group or a puppet’s part, so its drawings cannot be dragged.</source>
        <translation>«%1» es un grupo o parte de una marioneta, así que sus dibujos no se pueden arrastrar.</translation>
    </message>
    <message>
        <source>frame durations</source>
        <translation>duración de los fotogramas</translation>
    </message>
    <message>
        <source>way of playing</source>
        <translation>modo de reproducción</translation>
    </message>
    <message>
        <source>poster frame</source>
        <translation>fotograma de portada</translation>
    </message>
    <message>
        <source>the end of %1, which has %2 frames where an atlas holds %3</source>
        <translation>el final de %1, que tiene %2 fotogramas cuando un atlas admite %3</translation>
    </message>
    <message>
        <source>It cannot be cropped into the contract’s frames. Repair it first.</source>
        <translation>No se puede recortar en los fotogramas del contrato. Repáralo primero.</translation>
    </message>
    <message>
        <source>&amp;Mirror the View</source>
        <translation>&amp;Reflejar la vista</translation>
    </message>
    <message>
        <source>Turn the View &amp;Left</source>
        <translation>Girar la vista a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Turn the View &amp;Right</source>
        <translation>Girar la vista a la &amp;derecha</translation>
    </message>
    <message>
        <source>Put the View &amp;Upright</source>
        <translation>&amp;Enderezar la vista</translation>
    </message>
    <message>
        <source>The layers are merged, at the exported size. The project keeps them.</source>
        <translation>Las capas se combinan, al tamaño exportado. El proyecto las conserva.</translation>
    </message>
    <message>
        <source>A skin</source>
        <translation>Una skin</translation>
    </message>
    <message>
        <source>Codex pet</source>
        <translation>Mascota de Codex</translation>
    </message>
    <message>
        <source>A folder with the atlas and its manifest, for Codex and the programs that load its pets.</source>
        <translation>Una carpeta con el atlas y su manifiesto, para Codex y los programas que cargan sus mascotas.</translation>
    </message>
    <message>
        <source>Codex pet, installed</source>
        <translation>Mascota de Codex, instalada</translation>
    </message>
    <message>
        <source>SmolForge package</source>
        <translation>Paquete de SmolForge</translation>
    </message>
    <message>
        <source>Clanker Code avatar</source>
        <translation>Avatar de Clanker Code</translation>
    </message>
    <message>
        <source>It is redrawn in 24×24 pixels, which any terminal can show.</source>
        <translation>Se redibuja en 24×24 píxeles, que cualquier terminal puede mostrar.</translation>
    </message>
    <message>
        <source>Clanker Code avatar, unchanged</source>
        <translation>Avatar de Clanker Code, sin cambios</translation>
    </message>
    <message>
        <source>It keeps its pixels. A large one needs a terminal that can show pictures.</source>
        <translation>Conserva sus píxeles. Uno grande necesita una terminal que muestre imágenes.</translation>
    </message>
    <message>
        <source>Flatland3 sprite</source>
        <translation>Sprite de Flatland3</translation>
    </message>
    <message>
        <source>A sheet in a sprite catalog. A large skin is redrawn as an NPC.</source>
        <translation>Una hoja de un catálogo de sprites. Una skin grande se redibuja como NPC.</translation>
    </message>
    <message>
        <source>Every frame in one PNG or WebP, with no manifest.</source>
        <translation>Todos los fotogramas en un PNG o WebP, sin manifiesto.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Motion previews</source>
        <translation>Vistas previas de movimiento</translation>
    </message>
    <message>
        <source>One looping file for each clip, at its true timing.</source>
        <translation>Un archivo en bucle por clip, a su ritmo real.</translation>
    </message>
    <message>
        <source>A GIF has 256 colours and hard edges. A WebP loses nothing.</source>
        <translation>Un GIF tiene 256 colores y bordes duros. Un WebP no pierde nada.</translation>
    </message>
    <message>
        <source>Every frame in one PNG, labelled, with its findings marked.</source>
        <translation>Todos los fotogramas en un PNG, rotulados y con sus hallazgos marcados.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>The findings, verdicts and notes with their pictures, as a web page or as Markdown.</source>
        <translation>Los hallazgos, veredictos y notas con sus imágenes, como página web o Markdown.</translation>
    </message>
    <message>
        <source>This clip’s layers</source>
        <translation>Las capas de este clip</translation>
    </message>
    <message>
        <source>An OpenRaster file, for Krita or GIMP.</source>
        <translation>Un archivo OpenRaster, para Krita o GIMP.</translation>
    </message>
    <message>
        <source>The timing, and the other clips.</source>
        <translation>Los tiempos y los demás clips.</translation>
    </message>
    <message>
        <source>Pixel art at its true size</source>
        <translation>Pixel art a su tamaño real</translation>
    </message>
    <message>
        <source>Finds the grid of enlarged pixel art, and writes a PNG with one pixel for each square.</source>
        <translation>Encuentra la cuadrícula del pixel art ampliado y escribe un PNG con un píxel por cuadro.</translation>
    </message>
    <message>
        <source>A GIF has 256 colours, and a video is compressed. A PNG or a WebP loses nothing.</source>
        <translation>Un GIF tiene 256 colores y un vídeo se comprime. Un PNG o un WebP no pierde nada.</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>El escenario</translation>
    </message>
    <message>
        <source>A still or a film</source>
        <translation>Una imagen o una película</translation>
    </message>
    <message>
        <source>This frame, this clip or the story, as it is set up in the Stage layout.</source>
        <translation>Este fotograma, este clip o la historia, tal como está en la disposición Escenario.</translation>
    </message>
    <message>
        <source>A file for each clip, on this scene and with its own prop.</source>
        <translation>Un archivo por clip, en esta escena y con su propio accesorio.</translation>
    </message>
    <message>
        <source>Each skin of a folder</source>
        <translation>Cada skin de una carpeta</translation>
    </message>
    <message>
        <source>A line-up</source>
        <translation>Skins en fila</translation>
    </message>
    <message>
        <source>The props</source>
        <translation>Los accesorios</translation>
    </message>
    <message>
        <source>Every prop of the stage pack in one PNG.</source>
        <translation>Todos los accesorios del paquete de escenario en un PNG.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Help on This Screen</source>
        <translation>&amp;Ayuda sobre esta pantalla</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>About the &amp;Rule</source>
        <translation>Acerca de la &amp;regla</translation>
    </message>
    <message>
        <source>Open a Sam&amp;ple</source>
        <translation>Abrir una m&amp;uestra</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleccionar</translation>
    </message>
    <message>
        <source>Trans&amp;form</source>
        <translation>Trans&amp;formar</translation>
    </message>
    <message>
        <source>Mar&amp;k</source>
        <translation>&amp;Marcar</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Disposición</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;Mirror and Turn</source>
        <translation>Re&amp;flejar y girar</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <translation>Fantasmas</translation>
    </message>
    <message>
        <source>&amp;Pixels</source>
        <translation>&amp;Píxeles</translation>
    </message>
    <message>
        <source>&amp;Reference Image</source>
        <translation>Imagen de &amp;referencia</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Dra&amp;wings</source>
        <translation>Di&amp;bujos</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>Ca&amp;pa</translation>
    </message>
    <message>
        <source>F&amp;rame</source>
        <translation>&amp;Fotograma</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Reproducción</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>&amp;Hallazgos</translation>
    </message>
    <message>
        <source>Co&amp;ntract</source>
        <translation>Co&amp;ntrato</translation>
    </message>
    <message>
        <source>&amp;Verdicts</source>
        <translation>&amp;Veredictos</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>Co&amp;mparar</translation>
    </message>
    <message>
        <source>&amp;Gallery</source>
        <translation>&amp;Galería</translation>
    </message>
    <message>
        <source>&amp;Sprites</source>
        <translation>&amp;Sprites</translation>
    </message>
    <message>
        <source>&amp;Skin</source>
        <translation>&amp;Skin</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>A drawing</source>
        <translation>Un dibujo</translation>
    </message>
    <message>
        <source>Animate one picture into a whole skin.</source>
        <translation>Anima una imagen hasta hacer una skin completa.</translation>
    </message>
    <message>
        <source>A strip or a sheet</source>
        <translation>Una tira o una hoja</translation>
    </message>
    <message>
        <source>Import poses from one picture, a GIF or a layered file.</source>
        <translation>Importa poses de una imagen, un GIF o un archivo con capas.</translation>
    </message>
    <message>
        <source>A folder of strips</source>
        <translation>Una carpeta de tiras</translation>
    </message>
    <message>
        <source>Import a strip, or some frames, for each clip.</source>
        <translation>Importa una tira, o unos fotogramas, por clip.</translation>
    </message>
    <message>
        <source>A pet or a project</source>
        <translation>Una mascota o un proyecto</translation>
    </message>
    <message>
        <source>Open it to check, repair, change or export it.</source>
        <translation>Ábrelo para comprobarlo, repararlo, cambiarlo o exportarlo.</translation>
    </message>
    <message>
        <source>A gallery</source>
        <translation>Una galería</translation>
    </message>
    <message>
        <source>Open a folder of skins, and review them all.</source>
        <translation>Abre una carpeta de skins y revísalas todas.</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
    <message>
        <source>Start a new skin, and draw it here.</source>
        <translation>Empieza una skin nueva y dibújala aquí.</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>the id</source>
        <translation>el id</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>el nombre</translation>
    </message>
    <message>
        <source>the description</source>
        <translation>la descripción</translation>
    </message>
    <message>
        <source>the version</source>
        <translation>la versión</translation>
    </message>
    <message>
        <source>the author</source>
        <translation>el autor</translation>
    </message>
    <message>
        <source>the licence</source>
        <translation>la licencia</translation>
    </message>
    <message>
        <source>the source and the rights</source>
        <translation>el origen y los derechos</translation>
    </message>
    <message>
        <source>the profiles</source>
        <translation>los perfiles</translation>
    </message>
    <message>
        <source>the badge</source>
        <translation>la insignia</translation>
    </message>
    <message>
        <source>the timing</source>
        <translation>los tiempos</translation>
    </message>
    <message>
        <source>The pet is put where Codex on this computer looks for it.</source>
        <translation>La mascota se pone donde Codex la busca en este equipo.</translation>
    </message>
    <message>
        <source>It does not pass under %1: %2. You may want to repair it first.</source>
        <translation>No cumple con %1: %2. Quizá quieras repararla primero.</translation>
    </message>
    <message>
        <source>A strip for each clip, with the credits.</source>
        <translation>Una tira por clip, con los créditos.</translation>
    </message>
    <message>
        <source>A PNG like this for each skin.</source>
        <translation>Un PNG como este por cada skin.</translation>
    </message>
    <message>
        <source>The skins of the gallery that is showing, or of a folder, together and with their names.</source>
        <translation>Las skins de la galería que se muestra, o de una carpeta, juntas y con sus nombres.</translation>
    </message>
    <message>
        <source>Before import %1</source>
        <translation>Antes de importar %1</translation>
    </message>
    <message>
        <source>%1: the frames that you painted on are kept on the hidden layer “%2”.</source>
        <translation>%1: los fotogramas en los que pintaste se conservan en la capa oculta «%2».</translation>
    </message>
</context>
<context>
    <name>skinsmith::TracesView</name>
    <message>
        <source>Traces</source>
        <translation>Trazas</translation>
    </message>
    <message>
        <source>Each frame’s measurements, in pixels. The contract requires values to stay in a green band. A grey band is only a guide.</source>
        <translation>Las medidas de cada fotograma, en píxeles. Una franja verde es la que el contrato exige a este clip; una gris es solo orientativa.</translation>
    </message>
</context>
<context>
    <name>skinsmith::VerdictBadge</name>
    <message>
        <source>Passes</source>
        <translation>Pasa</translation>
    </message>
    <message numerus="yes">
        <source>Fails: %n problem(s)</source>
        <translation>
            <numerusform>Falla: %n problema</numerusform>
            <numerusform>Falla: %n problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>Dibuja %1</translation>
    </message>
</context>
<context>
    <name>skinsmith::VideoDialog</name>
    <message>
        <source>Import a Video</source>
        <translation>Importar video</translation>
    </message>
    <message>
        <source>Mark the part that you want, or take the suggested loop. The ticked frames play above, and go on to be keyed.</source>
        <translation>Marca la parte que quieras o usa el bucle sugerido. Los fotogramas marcados se reproducen arriba y después se les quita el fondo.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>Leer desde</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Elegidos</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Frames to pick</source>
        <translation>Fotogramas para elegir</translation>
    </message>
    <message>
        <source>&amp;Start here</source>
        <translation>&amp;Empezar aquí</translation>
    </message>
    <message>
        <source>&amp;End here</source>
        <translation>&amp;Terminar aquí</translation>
    </message>
    <message>
        <source>&amp;Whole video</source>
        <translation>Todo el &amp;video</translation>
    </message>
    <message>
        <source>Suggest a &amp;loop</source>
        <translation>Sugerir &amp;bucle</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) from %1 s to %2 s.</source>
        <translation>
            <numerusform>%n fotograma de %1 s a %2 s.</numerusform>
            <numerusform>%n fotogramas de %1 s a %2 s.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Only %2 pictures are read at a time.</source>
        <translation>%1 Solo se leen %2 imágenes a la vez.</translation>
    </message>
</context>
<context>
    <name>skinsmith::ViewArea</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>Zoom to Fi&amp;t</source>
        <translation>Encajar en la &amp;vista</translation>
    </message>
    <message>
        <source>Play &amp;All Rows</source>
        <translation>Reproducir &amp;todas las filas</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>Hoja de contactos</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Play all</source>
        <translation>Animar todo</translation>
    </message>
    <message>
        <source>%1, %2   ·   RGBA %3 %4 %5 %6   ·   %7</source>
        <translation>%1, %2   ·   RGBA %3 %4 %5 %6   ·   %7</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>Copied the lines for an item or an NPC</source>
        <translation>Se copiaron las líneas para un objeto o NPC</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>skinsmith::Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>Forma de onda</translation>
    </message>
</context>
<context>
    <name>skinsmith::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>A clean skin</source>
        <translation>Skin correcta</translation>
    </message>
    <message>
        <source>A flawed skin</source>
        <translation>Skin con fallos</translation>
    </message>
    <message>
        <source>An avatar</source>
        <translation>Avatar</translation>
    </message>
    <message>
        <source>A sprite catalog</source>
        <translation>Catálogo de sprites</translation>
    </message>
    <message>
        <source>A puppet to pose</source>
        <translation>Una marioneta para posar</translation>
    </message>
    <message>
        <source>What do you have?</source>
        <translation>¿Qué tienes?</translation>
    </message>
    <message>
        <source>You can also drop a skin here. F1 opens the manual.</source>
        <translation>También puedes soltar aquí una skin. F1 abre el manual.</translation>
    </message>
</context>
<context>
    <name>skinsmith::Workspace</name>
    <message>
        <source>This is for the Draw layout.</source>
        <translation>Esto es para la disposición Dibujar.</translation>
    </message>
</context>
</TS>
