<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Brief</name>
    <message>
        <source>At rest: a breath, a blink or a slight sway. No two frames are the same.</source>
        <translation>待机：呼吸、眨眼或轻微摇摆。任意两帧都不相同。</translation>
    </message>
    <message>
        <source>Runs toward the right and faces that way. The feet take turns.</source>
        <translation>面朝右方向右跑。双脚交替迈步。</translation>
    </message>
    <message>
        <source>Runs toward the left and faces that way. Draw it anew, or flip each frame in its place; flipping the whole strip plays it backwards. An emblem must still read the right way round.</source>
        <translation>面朝左方向左跑。请重新绘制，或将每一帧原位翻转；翻转整个帧条会导致倒放。徽记的方向仍须正确。</translation>
    </message>
    <message>
        <source>Raises a hand or paw in greeting and lowers it again. No motion marks.</source>
        <translation>举起手或爪子打招呼，然后放下。不加动态线。</translation>
    </message>
    <message>
        <source>Crouches, leaps, peaks, falls and lands where it started. The feet plainly leave the ground.</source>
        <translation>下蹲、起跳、到达最高点、下落，最后落回原处。双脚须明显离地。</translation>
    </message>
    <message>
        <source>Sags at a setback, and begins to recover. It may slump, but does not shrink.</source>
        <translation>受挫后垂头丧气，随后开始振作。身体可以耷拉下来，但不能缩小。</translation>
    </message>
    <message>
        <source>Looks to the viewer for an answer, more alert than at rest.</source>
        <translation>望向观众等待回答，比待机时更专注。</translation>
    </message>
    <message>
        <source>Busy at a task where it stands. This is not running on its feet.</source>
        <translation>站在原地忙于任务。这不是迈腿奔跑。</translation>
    </message>
    <message>
        <source>Looks something over closely, with a lean or a tilt of the head.</source>
        <translation>身体前倾或歪着头，仔细端详某物。</translation>
    </message>
    <message>
        <source>Thinks ahead, with its eyes turned up or aside.</source>
        <translation>思考下一步，眼睛望向上方或一侧。</translation>
    </message>
    <message>
        <source>The first resting frame, with only the mouth changed: shut, half open, open.</source>
        <translation>以待机的第一帧为基础，只改变嘴部：闭合、半张、张开。</translation>
    </message>
    <message>
        <source>at ease, with a breath or a blink</source>
        <translation>神态放松，带一次呼吸或眨眼</translation>
    </message>
    <message>
        <source>it has noticed something, and stands taller</source>
        <translation>它察觉到了什么，站得更直</translation>
    </message>
    <message>
        <source>it leans in and its feet bob, with no turn to the side</source>
        <translation>身体前倾，双脚起落，不转向侧面</translation>
    </message>
    <message>
        <source>it strikes</source>
        <translation>它发起攻击</translation>
    </message>
    <message>
        <source>the wind-up before a strike, bright and plainly dangerous</source>
        <translation>攻击前的蓄力，醒目且明显危险</translation>
    </message>
    <message>
        <source>whole, and worth gathering</source>
        <translation>完好，值得采集</translation>
    </message>
    <message>
        <source>two or three frames of a blow landing, with chips flying</source>
        <translation>两三帧被击中的画面，碎屑飞溅</translation>
    </message>
    <message>
        <source>what is left, duller and broken</source>
        <translation>剩下的部分，暗淡而残破</translation>
    </message>
</context>
<context>
    <name>BuiltIn</name>
    <message>
        <source>SmolForge skin</source>
        <translation>SmolForge 皮肤</translation>
    </message>
    <message>
        <source>Codex pet</source>
        <translation>Codex 宠物</translation>
    </message>
    <message>
        <source>Clanker Code avatar</source>
        <translation>Clanker Code 头像</translation>
    </message>
    <message>
        <source>Flatland3 sprite</source>
        <translation>Flatland3 精灵</translation>
    </message>
    <message>
        <source>Issue stone</source>
        <translation>议题石</translation>
    </message>
    <message>
        <source>Thunder drum</source>
        <translation>雷鼓</translation>
    </message>
    <message>
        <source>Code anvil</source>
        <translation>代码铁砧</translation>
    </message>
    <message>
        <source>Branch signpost</source>
        <translation>分支路标</translation>
    </message>
    <message>
        <source>Forge lantern</source>
        <translation>锻炉灯笼</translation>
    </message>
    <message>
        <source>Site beacon</source>
        <translation>站点信标</translation>
    </message>
    <message>
        <source>Approval bell</source>
        <translation>批准之钟</translation>
    </message>
    <message>
        <source>Transcript scroll</source>
        <translation>记录卷轴</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>OpenPets pet</source>
        <translation>OpenPets 宠物</translation>
    </message>
    <message>
        <source>clawd-on-desk pet</source>
        <translation>clawd-on-desk 宠物</translation>
    </message>
    <message>
        <source>hatch-pet pet</source>
        <translation>hatch-pet 宠物</translation>
    </message>
</context>
<context>
    <name>Checklist</name>
    <message>
        <source>The same character throughout</source>
        <translation>始终是同一个角色</translation>
    </message>
    <message>
        <source>The badge is readable</source>
        <translation>徽章清晰可辨</translation>
    </message>
    <message>
        <source>Faces three-quarter front right</source>
        <translation>呈四分之三侧面朝向右前方</translation>
    </message>
    <message>
        <source>Faces the way that it runs</source>
        <translation>面朝奔跑的方向</translation>
    </message>
    <message>
        <source>The feet take turns</source>
        <translation>双脚交替迈步</translation>
    </message>
    <message>
        <source>It is clear which state this is</source>
        <translation>能看出所表现的状态</translation>
    </message>
    <message>
        <source>Works, and does not run on its feet</source>
        <translation>是在工作，而不是迈腿奔跑</translation>
    </message>
    <message>
        <source>No text, scenery, props or guide marks</source>
        <translation>没有文字、布景、道具或参考标记</translation>
    </message>
    <message>
        <source>No glow, aura or translucent effect</source>
        <translation>没有发光、光环或半透明效果</translation>
    </message>
    <message>
        <source>Readable when small</source>
        <translation>缩小后仍清晰可辨</translation>
    </message>
    <message>
        <source>At true size, it looks different from the other states</source>
        <translation>在实际大小下能与其他状态区分</translation>
    </message>
    <message>
        <source>Moves in whole pixels</source>
        <translation>按整像素移动</translation>
    </message>
    <message>
        <source>Only the mouth moves when it talks</source>
        <translation>说话时只有嘴在动</translation>
    </message>
    <message>
        <source>Each tier looks more tired than the last</source>
        <translation>各等级能体现疲惫程度</translation>
    </message>
    <message>
        <source>Seen from above, not isometric or side-on</source>
        <translation>俯视视角，而非等距或侧视</translation>
    </message>
    <message>
        <source>An NPC faces the front</source>
        <translation>NPC 面朝正前方</translation>
    </message>
    <message>
        <source>Drawn at the same scale as the other sprites</source>
        <translation>与其他精灵比例一致</translation>
    </message>
    <message>
        <source>The wind-up looks dangerous</source>
        <translation>能看出危险</translation>
    </message>
    <message>
        <source>No text, banding or shadow box</source>
        <translation>没有文字、色带或阴影框</translation>
    </message>
    <message>
        <source>At 0° it looks up</source>
        <translation>0° 时向上看</translation>
    </message>
    <message>
        <source>At 90° it looks to your right</source>
        <translation>90° 时看向你的右边</translation>
    </message>
    <message>
        <source>At 180° it looks down</source>
        <translation>180° 时向下看</translation>
    </message>
    <message>
        <source>At 270° it looks to your left</source>
        <translation>270° 时看向你的左边</translation>
    </message>
</context>
<context>
    <name>Fix</name>
    <message>
        <source>Remove the byte-order mark</source>
        <translation>移除字节顺序标记</translation>
    </message>
    <message>
        <source>Store it as its extension says</source>
        <translation>按扩展名对应的格式存储</translation>
    </message>
    <message>
        <source>Correct the version number</source>
        <translation>更正版本号</translation>
    </message>
    <message>
        <source>Add the render mode</source>
        <translation>添加渲染模式</translation>
    </message>
    <message>
        <source>Clear the unused cells</source>
        <translation>清空未用单元格</translation>
    </message>
    <message>
        <source>Restore the run’s order</source>
        <translation>恢复奔跑的帧顺序</translation>
    </message>
    <message>
        <source>Remove the fringe</source>
        <translation>去除色边</translation>
    </message>
    <message>
        <source>Erase specks</source>
        <translation>擦除杂点</translation>
    </message>
    <message>
        <source>Make each pixel solid or clear</source>
        <translation>将每个像素设为不透明或全透明</translation>
    </message>
    <message>
        <source>Even out the size</source>
        <translation>统一大小</translation>
    </message>
    <message>
        <source>Snap to the baseline</source>
        <translation>对齐到基线</translation>
    </message>
    <message>
        <source>Clear the hidden RGB</source>
        <translation>清除隐藏 RGB</translation>
    </message>
    <message>
        <source>Add the missing clips, blank</source>
        <translation>添加缺少的片段（空白）</translation>
    </message>
    <message>
        <source>Choose or hold frames to fit the row</source>
        <translation>挑选或保持帧以适合该行</translation>
    </message>
    <message>
        <source>Use the contract’s timing</source>
        <translation>使用规范的时长</translation>
    </message>
    <message>
        <source>Keep the feet in one place</source>
        <translation>让双脚留在原处</translation>
    </message>
    <message>
        <source>Give the jump an arc</source>
        <translation>为跳跃加上弧线</translation>
    </message>
    <message>
        <source>Move it onto the anchor</source>
        <translation>移到锚点上</translation>
    </message>
    <message>
        <source>Fit it inside the safe bounds</source>
        <translation>放入安全边界内</translation>
    </message>
    <message>
        <source>Move it in from the cell’s edge</source>
        <translation>从单元格边缘移入</translation>
    </message>
    <message>
        <source>Scale it to the usual height</source>
        <translation>缩放到常规高度</translation>
    </message>
    <message>
        <source>Turn it the right way</source>
        <translation>转到正确的朝向</translation>
    </message>
    <message>
        <source>Erase the glow</source>
        <translation>擦除光晕</translation>
    </message>
    <message>
        <source>Erase the shadow</source>
        <translation>擦除阴影</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Bare atlas</source>
        <translation>纯图集</translation>
    </message>
    <message>
        <source>Clanker Code avatar</source>
        <translation>Clanker Code 头像</translation>
    </message>
    <message>
        <source>Flatland3 sprites</source>
        <translation>Flatland3 精灵</translation>
    </message>
    <message>
        <source>SmolForge package</source>
        <translation>SmolForge 皮肤包</translation>
    </message>
    <message>
        <source>Codex pet</source>
        <translation>Codex 宠物</translation>
    </message>
    <message>
        <source>Skinsmith project</source>
        <translation>Skinsmith 项目</translation>
    </message>
</context>
<context>
    <name>KeyColour</name>
    <message>
        <source>magenta</source>
        <translation>品红色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>pale</source>
        <translation>浅色</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Unreadable file</source>
        <translation>文件无法读取</translation>
    </message>
    <message>
        <source>A file is missing, empty, truncated, a Git LFS pointer or not an image.</source>
        <translation>文件缺失、为空、不完整、是 Git LFS 指针或不是图像。</translation>
    </message>
    <message>
        <source>Wrong file format</source>
        <translation>文件格式错误</translation>
    </message>
    <message>
        <source>The image is animated, is in a format that the contract does not take, or is not what its extension says.</source>
        <translation>图像是动图、格式不被规范接受，或与扩展名不符。</translation>
    </message>
    <message>
        <source>No transparency</source>
        <translation>没有透明度</translation>
    </message>
    <message>
        <source>Every pixel of the image is fully opaque.</source>
        <translation>图像的每个像素都完全不透明。</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>文件过大</translation>
    </message>
    <message>
        <source>A file is past one of the limits on size and nesting.</source>
        <translation>文件超过了大小或嵌套深度的某项上限。</translation>
    </message>
    <message>
        <source>Manifest cannot be read</source>
        <translation>清单无法解析</translation>
    </message>
    <message>
        <source>The manifest or the sidecar is not valid JSON or YAML.</source>
        <translation>清单或附属文件的语法有误。</translation>
    </message>
    <message>
        <source>Byte-order mark</source>
        <translation>字节顺序标记</translation>
    </message>
    <message>
        <source>The manifest starts with a byte-order mark.</source>
        <translation>清单以字节顺序标记（BOM）开头。</translation>
    </message>
    <message>
        <source>Bad manifest key</source>
        <translation>清单键有误</translation>
    </message>
    <message>
        <source>Path leads outside the skin</source>
        <translation>路径超出皮肤文件夹</translation>
    </message>
    <message>
        <source>A path is absolute or leads out of the skin’s folder. It is never opened.</source>
        <translation>路径是绝对路径，或指向皮肤文件夹之外。此类路径不会被打开。</translation>
    </message>
    <message>
        <source>Wrong atlas size</source>
        <translation>图集尺寸错误</translation>
    </message>
    <message>
        <source>The image is not the size of the contract’s atlas.</source>
        <translation>图像尺寸与规范规定的图集尺寸不符。</translation>
    </message>
    <message>
        <source>Sheet version is wrong or limited</source>
        <translation>精灵表版本有误或受限</translation>
    </message>
    <message>
        <source>The manifest’s version disagrees with the sheet’s height. Less severe: a correct version 2 sheet, which not every client loads.</source>
        <translation>清单中的版本与精灵表的高度不符。较轻情形：有效的版本 2 精灵表，但并非所有客户端都能加载。</translation>
    </message>
    <message>
        <source>Art in an unused cell</source>
        <translation>未用单元格中有图稿</translation>
    </message>
    <message>
        <source>A cell after a row’s last frame has a visible pixel.</source>
        <translation>某行最后一帧之后的单元格中有可见像素。</translation>
    </message>
    <message>
        <source>Empty frame</source>
        <translation>空帧</translation>
    </message>
    <message>
        <source>A frame has almost no visible pixels.</source>
        <translation>某帧几乎没有可见像素。</translation>
    </message>
    <message>
        <source>Background left in</source>
        <translation>背景未去除</translation>
    </message>
    <message>
        <source>Nearly every pixel of a frame is opaque, so its background is probably still there.</source>
        <translation>一帧中几乎每个像素都不透明，背景可能还在。</translation>
    </message>
    <message>
        <source>Hidden RGB</source>
        <translation>隐藏 RGB</translation>
    </message>
    <message>
        <source>A fully transparent pixel still holds a colour.</source>
        <translation>完全透明的像素仍带有颜色。</translation>
    </message>
    <message>
        <source>Touches the cell edge</source>
        <translation>触及单元格边缘</translation>
    </message>
    <message>
        <source>Art lies on the outermost row or column of its cell.</source>
        <translation>图稿位于单元格最外侧的行或列上。</translation>
    </message>
    <message>
        <source>Outside the safe bounds</source>
        <translation>超出安全区</translation>
    </message>
    <message>
        <source>A visible pixel lies outside the safe bounds.</source>
        <translation>有可见像素位于安全区之外。</translation>
    </message>
    <message>
        <source>Off the baseline</source>
        <translation>偏离基线</translation>
    </message>
    <message>
        <source>A grounded frame does not stand on the baseline.</source>
        <translation>着地的帧没有站在基线上。</translation>
    </message>
    <message>
        <source>Off the anchor</source>
        <translation>偏离锚点</translation>
    </message>
    <message>
        <source>A standing clip’s feet are too far from the anchor. Less severe: a stray frame, or a jump that lands elsewhere.</source>
        <translation>站立片段的双脚离锚点太远。较轻情形：个别帧偏离，或跳跃落在别处。</translation>
    </message>
    <message>
        <source>Unusual height</source>
        <translation>高度异常</translation>
    </message>
    <message>
        <source>The resting clip is too short or too tall, and its width does not explain it.</source>
        <translation>待机片段过矮或过高，且并非宽度所致。</translation>
    </message>
    <message>
        <source>Does not move</source>
        <translation>静止不动</translation>
    </message>
    <message>
        <source>Wrong strip size</source>
        <translation>帧条尺寸错误</translation>
    </message>
    <message>
        <source>A strip is not its frames side by side, or has too many of them.</source>
        <translation>帧条尺寸与各帧并排的尺寸不符，或帧数过多。</translation>
    </message>
    <message>
        <source>Actions are missing</source>
        <translation>缺少动作</translation>
    </message>
    <message>
        <source>A profile that the package declares lacks an action. Less severe: a profile that it does not declare.</source>
        <translation>已声明的动作集缺少动作。较轻情形：未声明的动作集缺少动作。</translation>
    </message>
    <message>
        <source>Rights not confirmed</source>
        <translation>权利未确认</translation>
    </message>
    <message>
        <source>The package declares no licence, or nobody has confirmed the rights.</source>
        <translation>皮肤包未声明许可证，或无人确认过权利。</translation>
    </message>
    <message>
        <source>Clips guessed from file names</source>
        <translation>片段由文件名推测</translation>
    </message>
    <message>
        <source>There is no skin.json in Skinsmith’s format, so actions and timings are assumed.</source>
        <translation>没有 Skinsmith 格式的 skin.json，因此动作和时序均为推定。</translation>
    </message>
    <message>
        <source>Bad frame grid</source>
        <translation>帧网格有误</translation>
    </message>
    <message>
        <source>Bad animation</source>
        <translation>动画有误</translation>
    </message>
    <message>
        <source>Unknown fallback</source>
        <translation>未知的回退动画</translation>
    </message>
    <message>
        <source>More than one row</source>
        <translation>多于一行</translation>
    </message>
    <message>
        <source>A half-block avatar’s sheet is not a single strip.</source>
        <translation>半块字符头像的精灵表不是单个帧条。</translation>
    </message>
    <message>
        <source>Soft edges</source>
        <translation>柔边</translation>
    </message>
    <message>
        <source>A half-block frame has alpha other than 0 or 255.</source>
        <translation>半块字符帧中有 0 和 255 以外的 Alpha 值。</translation>
    </message>
    <message>
        <source>More than the mouth moves</source>
        <translation>嘴部以外也在动</translation>
    </message>
    <message>
        <source>Talking changes pixels outside the mouth.</source>
        <translation>说话时改变了嘴部以外的像素。</translation>
    </message>
    <message>
        <source>States are missing</source>
        <translation>缺少状态</translation>
    </message>
    <message>
        <source>A state or tier is missing, a name never plays, or the talking cycle is unusual.</source>
        <translation>缺少某个状态或等级、某个名称永远不会播放，或说话循环不合常规。</translation>
    </message>
    <message>
        <source>Bad catalog entry</source>
        <translation>目录库条目有误</translation>
    </message>
    <message>
        <source>An entry’s file is missing, or its id is repeated or differs from the sheet’s.</source>
        <translation>条目的文件缺失，或其 ID 重复或与精灵表的不同。</translation>
    </message>
    <message>
        <source>Not in the catalog</source>
        <translation>不在目录库中</translation>
    </message>
    <message>
        <source>A sheet is not in the manifest. Less severe: a PNG that no sheet uses.</source>
        <translation>精灵表未列入清单。较轻情形：PNG 未被任何精灵表使用。</translation>
    </message>
    <message>
        <source>Bad sheet id</source>
        <translation>精灵表 ID 有误</translation>
    </message>
    <message>
        <source>The id is not the file’s stem, or has characters outside a-z 0-9 _ . -</source>
        <translation>ID 与文件主名不同，或含有 a-z 0-9 _ . - 以外的字符</translation>
    </message>
    <message>
        <source>Modes are missing or unused</source>
        <translation>模式缺失或未使用</translation>
    </message>
    <message>
        <source>The sheet lacks a usual mode for its kind, or has one that no state reaches.</source>
        <translation>精灵表缺少该类别的常用模式，或含有任何状态都用不到的模式。</translation>
    </message>
    <message>
        <source>Wrong cell size</source>
        <translation>单元格尺寸错误</translation>
    </message>
    <message>
        <source>A cell is not square, is not the sheet’s cell_size, or differs within its mode.</source>
        <translation>单元格不是正方形、与精灵表的 cell_size 不符，或在同一模式内尺寸不一。</translation>
    </message>
    <message>
        <source>Not cut out</source>
        <translation>未抠图</translation>
    </message>
    <message>
        <source>A sprite that is drawn over the ground has an opaque or keyed background.</source>
        <translation>绘制在地面上的精灵带有不透明背景或抠像色背景。</translation>
    </message>
    <message>
        <source>Unconventional file name</source>
        <translation>文件名不合惯例</translation>
    </message>
    <message>
        <source>A cell’s folder or file name is not the usual one.</source>
        <translation>单元格不符合文件夹和命名惯例。</translation>
    </message>
    <message>
        <source>Bad state mapping</source>
        <translation>状态映射有误</translation>
    </message>
    <message>
        <source>The game refuses a tile_id or sprite_modes. Less severe: a key or a name that it ignores.</source>
        <translation>游戏会拒绝某个 tile_id 或 sprite_modes。较轻情形：键或名称会被游戏忽略。</translation>
    </message>
    <message>
        <source>Left run is mirrored</source>
        <translation>向左跑是镜像</translation>
    </message>
    <message>
        <source>The left run is the right run flipped, so a badge reads backwards. Less severe: the skin says that it has no emblem.</source>
        <translation>向左跑由向右跑翻转而来，因此徽章是反的。较轻情形：皮肤声明没有徽记。</translation>
    </message>
    <message>
        <source>Left run plays backwards</source>
        <translation>向左跑是倒放的</translation>
    </message>
    <message>
        <source>The left run is the right run flipped and in reverse order.</source>
        <translation>向左跑由向右跑翻转而来，且帧顺序相反。</translation>
    </message>
    <message>
        <source>Runs face one way</source>
        <translation>奔跑朝向相同</translation>
    </message>
    <message>
        <source>Both runs face the same way.</source>
        <translation>两个奔跑片段朝向同一方向。</translation>
    </message>
    <message>
        <source>Jump never lifts</source>
        <translation>跳跃未离地</translation>
    </message>
    <message>
        <source>Two clips share the same art</source>
        <translation>两个片段画面相同</translation>
    </message>
    <message>
        <source>Two states share the same art.</source>
        <translation>两个状态使用了相同的图稿。</translation>
    </message>
    <message>
        <source>The loop jumps</source>
        <translation>循环跳变</translation>
    </message>
    <message>
        <source>Size jumps</source>
        <translation>大小突变</translation>
    </message>
    <message>
        <source>Feet slide or bounce</source>
        <translation>双脚滑动或跳动</translation>
    </message>
    <message>
        <source>Holds the idle pose</source>
        <translation>停在待机姿势</translation>
    </message>
    <message>
        <source>A clip that stays on its last frame ends on what is really the idle pose.</source>
        <translation>停在末帧的片段，其结束姿势实际上是待机姿势。</translation>
    </message>
    <message>
        <source>Colours drift</source>
        <translation>颜色偏移</translation>
    </message>
    <message>
        <source>Badge changes</source>
        <translation>徽章变化</translation>
    </message>
    <message>
        <source>The marked badge is missing, flipped or rescaled in a frame.</source>
        <translation>已标记的徽章在某帧中缺失、翻转或被缩放。</translation>
    </message>
    <message>
        <source>Fringe round the edge</source>
        <translation>边缘杂色</translation>
    </message>
    <message>
        <source>Detached pixels</source>
        <translation>游离像素</translation>
    </message>
    <message>
        <source>Pixels float apart from the body: sparkles, marks or a sliver of the next frame.</source>
        <translation>有像素游离于身体之外：闪光、杂点或相邻帧的残片。</translation>
    </message>
    <message>
        <source>Shadow in the art</source>
        <translation>画面自带阴影</translation>
    </message>
    <message>
        <source>A floor or contact shadow is part of the art.</source>
        <translation>图稿中画入了地面阴影或接触阴影。</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>接缝</translation>
    </message>
    <message>
        <source>Terrain does not wrap, judged against its own texture.</source>
        <translation>以其自身纹理衡量，地形无法无缝拼接。</translation>
    </message>
    <message>
        <source>Uneven terrain</source>
        <translation>地形不均匀</translation>
    </message>
    <message>
        <source>Terrain has one central feature, or does not fill its cell.</source>
        <translation>地形中央有突出特征，或未铺满单元格。</translation>
    </message>
    <message>
        <source>Not at the bottom centre</source>
        <translation>不在底部中央</translation>
    </message>
    <message>
        <source>A cut-out is far from the bottom centre. Less severe: it has no margin to stretch into.</source>
        <translation>抠出的精灵离底部中央太远。较轻情形：没有留出供拉伸的边距。</translation>
    </message>
    <message>
        <source>A key is missing, repeated, of the wrong type or out of range. Less severe: a key that no client reads in a version 2 pet.</source>
        <translation>某个键缺失、重复、类型错误或超出范围。较轻的情况：版本 2 宠物中没有客户端读取的键。</translation>
    </message>
    <message>
        <source>The runtime refuses the manifest’s frame grid. Less severe: a version 2 pet.</source>
        <translation>运行时拒绝清单中的帧网格。较轻的情况：版本 2 宠物。</translation>
    </message>
    <message>
        <source>An animation has no frames, an index past the grid or a bad frame rate. Less severe: a version 2 pet.</source>
        <translation>某个动画没有帧、索引超出网格或帧率无效。较轻的情况：版本 2 宠物。</translation>
    </message>
    <message>
        <source>An animation’s fallback names no animation. Less severe: a version 2 pet.</source>
        <translation>某个动画的 fallback 没有指向任何动画。较轻的情况：版本 2 宠物。</translation>
    </message>
    <message>
        <source>Clip is missing</source>
        <translation>缺少片段</translation>
    </message>
    <message>
        <source>A project lacks one of the contract’s clips.</source>
        <translation>项目缺少规范中的某个片段。</translation>
    </message>
    <message>
        <source>Clip does not fit its row</source>
        <translation>片段与所在行不符</translation>
    </message>
    <message>
        <source>A project’s clip has more or fewer frames than its row in an atlas. Less severe: it is too long for a package’s strip.</source>
        <translation>项目片段的帧数多于或少于图集中对应的行。较轻情形：对于包的帧条来说太长。</translation>
    </message>
    <message>
        <source>Timing will change</source>
        <translation>时长将会改变</translation>
    </message>
    <message>
        <source>A project’s clip has timing that an atlas cannot keep. Less severe: an avatar would round it.</source>
        <translation>图集无法保留项目片段的时长。较轻情形：头像会将其取整。</translation>
    </message>
    <message>
        <source>Clip has no row</source>
        <translation>片段没有对应的行</translation>
    </message>
    <message>
        <source>A project has a clip that its exported atlas will leave out.</source>
        <translation>项目中有一个片段不会出现在导出的图集中。</translation>
    </message>
    <message>
        <source>Faces the wrong way</source>
        <translation>朝向错误</translation>
    </message>
    <message>
        <source>The two runs are exchanged, or a standing clip is turned the other way from idle.</source>
        <translation>两个跑步片段互换了，或某个站立片段的朝向与待机相反。</translation>
    </message>
    <message>
        <source>Legs do not move</source>
        <translation>腿没有动</translation>
    </message>
    <message>
        <source>A run’s legs never change, on a body that has legs.</source>
        <translation>角色有腿，但跑步时腿始终不变。</translation>
    </message>
    <message>
        <source>Runs instead of working</source>
        <translation>在奔跑而不是工作</translation>
    </message>
    <message>
        <source>The work clip runs on its feet.</source>
        <translation>工作片段在迈腿奔跑。</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>光晕</translation>
    </message>
    <message>
        <source>A translucent aura surrounds the body.</source>
        <translation>身体周围有一圈半透明的光晕。</translation>
    </message>
    <message>
        <source>Looks the wrong way</source>
        <translation>张望方向错误</translation>
    </message>
    <message>
        <source>Look poses jump</source>
        <translation>张望姿势跳动</translation>
    </message>
    <message>
        <source>The size or the place jumps between two neighbouring look directions. Less severe: only the pose does.</source>
        <translation>相邻两个张望方向之间，大小或位置发生跳变。较轻情形：只有姿势跳变。</translation>
    </message>
    <message>
        <source>Every frame of the resting clip is identical. Less severe: any other clip, or a clip of one frame.</source>
        <translation>待机片段的每一帧都相同。较轻情形：其他片段如此，或片段只有一帧。</translation>
    </message>
    <message>
        <source>Cut off flat</source>
        <translation>被平直切断</translation>
    </message>
    <message>
        <source>The look poses are out of order, opposite directions look alike, or one is the neutral pose. Less severe: they seem out of order, but hardly differ.</source>
        <translation>张望姿势顺序错乱、相反方向看起来一样，或其中一个是中立姿势。较轻情形：顺序似乎错乱，但彼此差别很小。</translation>
    </message>
    <message>
        <source>Over the size budget</source>
        <translation>超出大小预算</translation>
    </message>
    <message>
        <source>A skin’s files are larger than its gallery allows.</source>
        <translation>皮肤的文件比所在图库允许的更大。</translation>
    </message>
    <message>
        <source>Wrong files</source>
        <translation>文件不符</translation>
    </message>
    <message>
        <source>A skin’s folder lacks a file that its gallery requires, or has one that it does not allow.</source>
        <translation>皮肤的文件夹缺少图库要求的文件，或含有图库不允许的文件。</translation>
    </message>
    <message>
        <source>Id differs from the folder</source>
        <translation>ID 与文件夹不同</translation>
    </message>
    <message>
        <source>The gallery wants a skin’s id to be its folder’s name.</source>
        <translation>图库要求皮肤的 ID 与其文件夹同名。</translation>
    </message>
    <message>
        <source>Copy of another skin</source>
        <translation>与另一个皮肤重复</translation>
    </message>
    <message>
        <source>Another skin in the gallery has the same art, or nearly.</source>
        <translation>图库中另一个皮肤的图画与它相同或几乎相同。</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>未获批准</translation>
    </message>
    <message>
        <source>With --require-approval, a clip has no verdict, a stale one, or needs changes.</source>
        <translation>使用 --require-approval 时，某个片段没有结论、结论已过期或需要修改。</translation>
    </message>
    <message>
        <source>Credits disagree</source>
        <translation>署名不一致</translation>
    </message>
    <message>
        <source>A pet’s submission.json cannot be read, or names another author or licence than its manifest.</source>
        <translation>宠物的 submission.json 无法读取，或其中的作者或许可证与清单不同。</translation>
    </message>
    <message>
        <source>Settings changed</source>
        <translation>设置已更改</translation>
    </message>
    <message>
        <source>With --since, the branch changes the gallery’s settings or its contract.</source>
        <translation>使用 --since 时，分支更改了图库的设置或其规范。</translation>
    </message>
    <message>
        <source>A detail changes</source>
        <translation>细节有变化</translation>
    </message>
    <message>
        <source>A part of the character is missing, has another colour or is on the other side, and the pose does not explain it. Less severe: a slight change.</source>
        <translation>角色的某个部分缺失、换了颜色或换到了另一侧，且无法用姿势解释。较轻：变化轻微。</translation>
    </message>
    <message>
        <source>Prop in the art</source>
        <translation>画面中有道具</translation>
    </message>
    <message>
        <source>An object, a speech bubble or scenery touches the body in some clips only. Less severe: in a pose that is unlike idle.</source>
        <translation>仅在部分片段中有物体、对话气泡或布景与身体相连。较轻：姿势与 idle 差别很大。</translation>
    </message>
    <message>
        <source>Character faces left</source>
        <translation>角色朝左</translation>
    </message>
    <message>
        <source>The whole character faces left, where the contract wants front-right.</source>
        <translation>整个角色朝左，而规范要求朝右前方。</translation>
    </message>
    <message>
        <source>The edge has a chroma-key or white halo that the body’s own colours do not explain. Less severe: a slight or very dark one.</source>
        <translation>边缘有抠像色或白色的光边，且无法用身体自身的颜色解释。较轻：光边轻微或很暗。</translation>
    </message>
    <message>
        <source>Hole in the body</source>
        <translation>身体上有洞</translation>
    </message>
    <message>
        <source>A patch inside the body is see-through, or the body turns translucent. A real gap, as under an arm, is no fault.</source>
        <translation>身体内部有一块是透明的，或身体变得半透明。真正的空隙（如腋下）不算问题。</translation>
    </message>
    <message>
        <source>The feet of a standing clip do not stay in one place. Less severe: by little.</source>
        <translation>站立片段中的脚没有停在原处。较轻：幅度很小。</translation>
    </message>
    <message>
        <source>The jump’s body hardly rises. Tucking the feet, or a change of size, is no lift.</source>
        <translation>跳跃时身体几乎没有升起。收脚或改变大小都不算升起。</translation>
    </message>
    <message>
        <source>Jump lands elsewhere</source>
        <translation>跳跃落点不对</translation>
    </message>
    <message>
        <source>The jump ends well above or below where idle stands.</source>
        <translation>跳跃结束的位置明显高于或低于 idle 站立的位置。</translation>
    </message>
    <message>
        <source>The step from the last frame to the first is far larger than the loop’s other steps. Less severe: in the clip for failing.</source>
        <translation>从最后一帧回到第一帧的变化远大于循环中的其他变化。较轻：出现在失败片段中。</translation>
    </message>
    <message>
        <source>The colours of a frame or a clip drift from those of the rest. Less severe: by little.</source>
        <translation>某一帧或片段的颜色偏离了其余部分。较轻：幅度很小。</translation>
    </message>
    <message>
        <source>The body changes size between frames or clips, beyond what the pose explains. Less severe: by little.</source>
        <translation>身体在帧或片段之间改变大小，超出了姿势所能解释的范围。较轻：幅度很小。</translation>
    </message>
    <message>
        <source>The body is cut off along a straight line inside the cell. Less severe: an edge that has an outline.</source>
        <translation>身体在单元格内被沿直线切断。较轻：该边缘有轮廓线。</translation>
    </message>
    <message>
        <source>A pose strains a part</source>
        <translation>姿势使部件过度变形</translation>
    </message>
    <message>
        <source>A puppet’s pose stretches, folds or tears a part.</source>
        <translation>木偶的某个姿势拉长、折叠或撕开了部件。</translation>
    </message>
    <message>
        <source>The runtime asks more of the manifest</source>
        <translation>运行时对清单有更多要求</translation>
    </message>
    <message>
        <source>A key is missing, too long or not as this runtime wants it.</source>
        <translation>某个键缺失、过长，或不符合此运行时的要求。</translation>
    </message>
    <message>
        <source>No neutral pose</source>
        <translation>没有中性姿势</translation>
    </message>
    <message>
        <source>A version 2 sheet leaves its neutral cell empty.</source>
        <translation>版本 2 的图集的中性单元格为空。</translation>
    </message>
</context>
<context>
    <name>skinsmith::AgentSession</name>
    <message>
        <source>The runtime would refuse this avatar, and play none of it. See the findings.</source>
        <translation>运行时会拒绝此头像，不播放其任何内容。请查看问题列表。</translation>
    </message>
    <message>
        <source>%1 is a one-shot and has ended, so %2 plays.</source>
        <translation>%1 是单次动画且已结束，因此播放 %2。</translation>
    </message>
    <message>
        <source>Showing %1 from the timeline. Pick a state to follow the runtime.</source>
        <translation>正在显示时间轴中的 %1。选择一个状态即可按运行时的方式播放。</translation>
    </message>
    <message>
        <source>Sound takes priority over %1: %2</source>
        <translation>声音优先于 %1：%2</translation>
    </message>
    <message>
        <source>Plan mode takes priority over %1: %2</source>
        <translation>计划模式优先于 %1：%2</translation>
    </message>
    <message>
        <source>Mark the mouth</source>
        <translation>标记嘴部</translation>
    </message>
</context>
<context>
    <name>skinsmith::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>skinsmith::BeforeAfterView</name>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
</context>
<context>
    <name>skinsmith::BriefDialog</name>
    <message>
        <source>Write a Brief</source>
        <translation>编写绘制说明</translation>
    </message>
    <message>
        <source>For an artist or an image model. Skinsmith sends it nowhere.</source>
        <translation>供画师或图像模型使用。Skinsmith 不会将其发送到任何地方。</translation>
    </message>
    <message>
        <source>Save with Its Guide…</source>
        <translation>连同参考图保存…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>For</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Add what was found in the open skin, for a retry</source>
        <translation>附上在当前皮肤中发现的问题，以便重画</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>绘制说明</translation>
    </message>
    <message>
        <source>Copy the Text</source>
        <translation>复制文本</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Also save a board of the sample acting each row</source>
        <translation>同时保存示例角色演示各行动作的一览图</translation>
    </message>
    <message>
        <source>Ask only for a model sheet, to animate as a puppet</source>
        <translation>只要求一张设定图，用木偶来制作动画</translation>
    </message>
</context>
<context>
    <name>skinsmith::Canvas</name>
    <message>
        <source>Frame view</source>
        <translation>帧视图</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) with hidden RGB</source>
        <translation>
            <numerusform>%Ln 个像素带有隐藏 RGB</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: not on this frame</source>
        <translation>%1：不在此帧上</translation>
    </message>
    <message>
        <source>%1 (Esc clears)</source>
        <translation>%1（按 Esc 清除）</translation>
    </message>
    <message>
        <source>Feet from the anchor: %1, %2</source>
        <translation>双脚距锚点：%1，%2</translation>
    </message>
    <message>
        <source>The view is mirrored or turned. The art is not changed.</source>
        <translation>视图已镜像或旋转，画面本身未改变。</translation>
    </message>
</context>
<context>
    <name>skinsmith::CanvasInspector</name>
    <message>
        <source>Onion skin</source>
        <translation>洋葱皮</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>参考线</translation>
    </message>
    <message>
        <source> before</source>
        <translation> 帧在前</translation>
    </message>
    <message>
        <source> after</source>
        <translation> 帧在后</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Show ghosts across the loop’s end</source>
        <translation>首尾循环</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>已固定：%1</translation>
    </message>
    <message>
        <source>Pin a frame to compare across clips</source>
        <translation>固定一帧，以便跨片段比较</translation>
    </message>
    <message>
        <source>Safe bounds</source>
        <translation>安全区</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Height range</source>
        <translation>高度范围</translation>
    </message>
    <message>
        <source>Contact points</source>
        <translation>着地点</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Choose the custom backdrop…</source>
        <translation>选择自定义背景…</translation>
    </message>
    <message>
        <source>Ghosts before</source>
        <translation>之前的虚影</translation>
    </message>
    <message>
        <source>Ghosts after</source>
        <translation>之后的虚影</translation>
    </message>
    <message>
        <source>A cut-out stands on its bottom centre, and has no other guide.</source>
        <translation>抠出的精灵立于底部中央，没有其他参考线。</translation>
    </message>
    <message>
        <source>A tile fills its cell, and has no guides.</source>
        <translation>图块铺满单元格，没有参考线。</translation>
    </message>
    <message>
        <source>The contract’s guides are hidden, because this frame is not one of its cells.</source>
        <translation>此帧不是规范所定义的单元格，因此隐藏了规范的参考线。</translation>
    </message>
    <message>
        <source>Faint guides are not enforced by %1.</source>
        <translation>%1 不强制要求遵守淡色的参考线。</translation>
    </message>
    <message>
        <source>Under the art</source>
        <translation>在画面之下</translation>
    </message>
    <message>
        <source>Over the art</source>
        <translation>在画面之上</translation>
    </message>
    <message>
        <source>As outlines</source>
        <translation>显示为轮廓</translation>
    </message>
    <message>
        <source>Onion skin style</source>
        <translation>洋葱皮样式</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
</context>
<context>
    <name>skinsmith::CarryBoard</name>
    <message>
        <source>Chosen frame</source>
        <translation>所选帧</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始帧</translation>
    </message>
    <message>
        <source>Leave Alone</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Carry Again</source>
        <translation>重新传递</translation>
    </message>
    <message>
        <source>Carried frames</source>
        <translation>已传递的帧</translation>
    </message>
    <message>
        <source>As it looks</source>
        <translation>自动判断</translation>
    </message>
    <message>
        <source>As paint</source>
        <translation>作为绘制</translation>
    </message>
    <message>
        <source>As a recolouring</source>
        <translation>作为换色</translation>
    </message>
    <message>
        <source>Carry it</source>
        <translation>传递方式</translation>
    </message>
    <message>
        <source>Paint keeps its own shape. A recolouring fills the same garment in each frame, and keeps its shading.</source>
        <translation>绘制会保持自身的形状。换色会填满每一帧中的同一件衣物，并保留其明暗。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>skinsmith::CarrySession</name>
    <message>
        <source>Carry to the Cli&amp;p</source>
        <translation>传递到片段(&amp;P)</translation>
    </message>
    <message>
        <source>Carr&amp;y to the Skin</source>
        <translation>传递到整个皮肤(&amp;Y)</translation>
    </message>
    <message>
        <source>Check the Carried &amp;Frames</source>
        <translation>检查已传递的帧(&amp;F)</translation>
    </message>
    <message>
        <source>Stop Carry&amp;ing</source>
        <translation>停止传递(&amp;I)</translation>
    </message>
    <message>
        <source>Carr&amp;y the Selection to Every Frame</source>
        <translation>将选区传递到每一帧(&amp;Y)</translation>
    </message>
    <message>
        <source>Stop carrying</source>
        <translation>停止传递</translation>
    </message>
    <message>
        <source>This layer is not carried.</source>
        <translation>此图层未被传递。</translation>
    </message>
    <message>
        <source>The skin changed meanwhile, so nothing was carried. Try again.</source>
        <translation>皮肤在此期间发生了变化，因此未传递任何内容。请重试。</translation>
    </message>
    <message>
        <source>There is nothing to carry. Paint, recolour or erase something in this frame first.</source>
        <translation>没有可传递的内容。请先在此帧中绘制、换色或擦除。</translation>
    </message>
    <message>
        <source>Carrying…</source>
        <translation>正在传递…</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>传递</translation>
    </message>
    <message>
        <source>Selected in %1 of %2 frames.</source>
        <translation>已在 %2 帧中的 %1 帧选中。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>图钉</translation>
    </message>
    <message>
        <source>Leave the frame alone</source>
        <translation>保持此帧不变</translation>
    </message>
    <message>
        <source>It is now part of the puppet, and so is in every frame.</source>
        <translation>它已成为木偶的一部分，因此每一帧都有。</translation>
    </message>
</context>
<context>
    <name>skinsmith::CatalogBrowser</name>
    <message>
        <source>Sheets</source>
        <translation>精灵表</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the sheets</source>
        <translation>搜索精灵表</translation>
    </message>
    <message>
        <source>Search by id, kind or mode</source>
        <translation>按 ID、类别或模式搜索</translation>
    </message>
    <message>
        <source>No sheet matches.</source>
        <translation>没有匹配的精灵表。</translation>
    </message>
</context>
<context>
    <name>skinsmith::CatalogModel</name>
    <message>
        <source>not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>Unknown kind</source>
        <translation>类别未知</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>skinsmith::ChangeList</name>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>时序</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>New findings</source>
        <translation>新增的问题</translation>
    </message>
    <message>
        <source>Findings that are gone</source>
        <translation>已消除的问题</translation>
    </message>
    <message>
        <source>Only hidden RGB changed</source>
        <translation>仅隐藏 RGB 有变化</translation>
    </message>
</context>
<context>
    <name>skinsmith::ChecklistPanel</name>
    <message>
        <source>Checklist</source>
        <translation>检查表</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>审阅者</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Your name is saved with your verdicts and notes. You can leave it empty.</source>
        <translation>会与你的意见一起写入附属文件。可以留空。</translation>
    </message>
    <message>
        <source>%1 has no checklist</source>
        <translation>%1 没有检查表</translation>
    </message>
    <message>
        <source>Checklist for %1</source>
        <translation>%1 的检查表</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未回答</translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation>不适用</translation>
    </message>
</context>
<context>
    <name>skinsmith::ClipList</name>
    <message>
        <source>Clips</source>
        <translation>动画片段</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
</context>
<context>
    <name>skinsmith::ClipModel</name>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
</context>
<context>
    <name>skinsmith::ColourField</name>
    <message>
        <source>Colour picker</source>
        <translation>拾色器</translation>
    </message>
</context>
<context>
    <name>skinsmith::ColourPanel</name>
    <message>
        <source>The left button draws with the front colour, and the right with the one behind</source>
        <translation>左键用前景色绘制，右键用背景色绘制</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Recent colours</source>
        <translation>最近使用的颜色</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Show the Skin’s Own Colours</source>
        <translation>显示皮肤自身的颜色</translation>
    </message>
    <message>
        <source>Import a Palette…</source>
        <translation>导入调色板…</translation>
    </message>
    <message>
        <source>Export the Palette…</source>
        <translation>导出调色板…</translation>
    </message>
    <message>
        <source>The skin’s colours</source>
        <translation>皮肤的颜色</translation>
    </message>
    <message>
        <source>Imported palette</source>
        <translation>导入的调色板</translation>
    </message>
</context>
<context>
    <name>skinsmith::CommandPicker</name>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>skinsmith::ComparePage</name>
    <message>
        <source>Compare this skin with</source>
        <translation>将此皮肤与以下内容比较</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Onion</source>
        <translation>洋葱皮</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>How to compare</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>How to compare  (D goes to the next way)</source>
        <translation>比较方式（按 D 切换到下一种）</translation>
    </message>
    <message>
        <source>Flip (F)</source>
        <translation>切换 (F)</translation>
    </message>
    <message>
        <source>How much of the earlier version shows</source>
        <translation>较早版本的显示比例</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
</context>
<context>
    <name>skinsmith::CompareSession</name>
    <message>
        <source>the files on the disk</source>
        <translation>磁盘上的文件</translation>
    </message>
    <message>
        <source>git’s %1</source>
        <translation>git 的 %1</translation>
    </message>
</context>
<context>
    <name>skinsmith::CompareView</name>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>Before: no such frame in %1</source>
        <translation>之前：%1 中没有此帧</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Now: removed</source>
        <translation>现在：已移除</translation>
    </message>
    <message>
        <source>Blue was added, orange removed, pink changed</source>
        <translation>蓝色为添加，橙色为移除，粉色为更改</translation>
    </message>
</context>
<context>
    <name>skinsmith::CompassView</name>
    <message>
        <source>Look directions</source>
        <translation>张望方向</translation>
    </message>
</context>
<context>
    <name>skinsmith::ContactSheetView</name>
    <message>
        <source>Contact sheet</source>
        <translation>帧总览</translation>
    </message>
</context>
<context>
    <name>skinsmith::ContractPicker</name>
    <message>
        <source>Contract</source>
        <translation>规范</translation>
    </message>
    <message>
        <source>The contract that the skin is checked against</source>
        <translation>校验皮肤所依据的规范</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Load a contract…</source>
        <translation>加载规范…</translation>
    </message>
    <message>
        <source>%1 (auto)</source>
        <translation>%1（自动）</translation>
    </message>
</context>
<context>
    <name>skinsmith::ConvertDialog</name>
    <message>
        <source>No pixel is changed and no frame is invented. Whatever cannot be carried over is listed afterwards.</source>
        <translation>不会改动任何像素，也不会凭空生成帧。无法保留的内容将在完成后列出。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订号</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Badge</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>An emblem</source>
        <translation>有徽记</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The owner has confirmed this licence</source>
        <translation>所有者已确认此许可证</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>权利</translation>
    </message>
    <message>
        <source>Also write a version 1 copy, for terminals</source>
        <translation>同时写出供终端使用的版本 1 副本</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
</context>
<context>
    <name>skinsmith::CutOutDialog</name>
    <message>
        <source>Check the Cut-out</source>
        <translation>检查抠图</translation>
    </message>
    <message>
        <source>What is dimmed is left out. Draw a stroke over a patch to keep or remove it, or across a gap in the outline to close it.</source>
        <translation>变暗的部分会被去掉。在色块上画一笔可保留或移除它，在轮廓缺口上画一笔可将其闭合。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>笔画</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>使用</translation>
    </message>
</context>
<context>
    <name>skinsmith::CutOutView</name>
    <message>
        <source>The cut-out</source>
        <translation>抠图</translation>
    </message>
</context>
<context>
    <name>skinsmith::DesktopPet</name>
    <message>
        <source>Desktop pet</source>
        <translation>桌面宠物</translation>
    </message>
    <message>
        <source>A Day of Work</source>
        <translation>工作的一天</translation>
    </message>
    <message>
        <source>%1 px Wide</source>
        <translation>宽 %1 像素</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>skinsmith::DocumentTabs</name>
    <message>
        <source>Open skins</source>
        <translation>已打开的皮肤</translation>
    </message>
</context>
<context>
    <name>skinsmith::DrawCommands</name>
    <message>
        <source>Load a Reference Image…</source>
        <translation>加载参考图…</translation>
    </message>
    <message>
        <source>Reference Opacity…</source>
        <translation>参考图不透明度…</translation>
    </message>
    <message>
        <source>Remove the Reference</source>
        <translation>移除参考图</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>New Skin</source>
        <translation>新建皮肤</translation>
    </message>
    <message>
        <source>It is written at once, and opens ready to draw in.</source>
        <translation>将立即写入文件并打开，可直接开始绘制。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>初始内容</translation>
    </message>
    <message>
        <source>Blank frames</source>
        <translation>空白帧</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Same as the folder’s name</source>
        <translation>与文件夹同名</translation>
    </message>
    <message>
        <source>This format has no name but its file’s.</source>
        <translation>此格式只有文件名，没有单独的名称。</translation>
    </message>
    <message>
        <source>Load a Reference Image</source>
        <translation>加载参考图</translation>
    </message>
    <message>
        <source>Images (*.png *.webp *.jpg *.jpeg *.gif *.bmp);;All files (*)</source>
        <translation>图像 (*.png *.webp *.jpg *.jpeg *.gif *.bmp);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import a Palette</source>
        <translation>导入调色板</translation>
    </message>
    <message>
        <source>GIMP palettes (*.gpl);;All files (*)</source>
        <translation>GIMP 调色板 (*.gpl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The palette has no colours yet.</source>
        <translation>调色板中还没有颜色。</translation>
    </message>
    <message>
        <source>Export the Palette</source>
        <translation>导出调色板</translation>
    </message>
    <message>
        <source>GIMP palettes (*.gpl)</source>
        <translation>GIMP 调色板 (*.gpl)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>New Skin Files…</source>
        <translation>新建皮肤文件…</translation>
    </message>
</context>
<context>
    <name>skinsmith::DrawInput</name>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
</context>
<context>
    <name>skinsmith::DrawSession</name>
    <message numerus="yes">
        <source>%Ln pixel(s) would be lost outside the cell. Move back, or undo.</source>
        <translation>
            <numerusform>单元格外的 %Ln 个像素将会丢失。请移回或撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n frame(s) changed</source>
        <translation>
            <numerusform>%1：已更改 %n 帧</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n frame(s))</source>
        <translation>
            <numerusform>%1（%n 帧）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skinsmith::ExportCommands</name>
    <message>
        <source>Export the Con&amp;tact Sheet…</source>
        <translation>导出帧总览(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Export the Stage…</source>
        <translation>导出舞台(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy the Stage</source>
        <translation>复制舞台(&amp;C)</translation>
    </message>
    <message>
        <source>Export E&amp;very Clip…</source>
        <translation>导出所有片段(&amp;V)…</translation>
    </message>
    <message>
        <source>Export &amp;Many Skins on This Stage…</source>
        <translation>用此舞台批量导出皮肤(&amp;M)…</translation>
    </message>
    <message>
        <source>Export a Board of the P&amp;rops…</source>
        <translation>导出道具一览图(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Save the Set-up as a Preset…</source>
        <translation>将设置存为预设(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Load a Preset…</source>
        <translation>加载预设(&amp;L)…</translation>
    </message>
    <message>
        <source>Load a Stage &amp;Pack…</source>
        <translation>加载舞台包(&amp;P)…</translation>
    </message>
    <message>
        <source>Use the &amp;Built-in Pack</source>
        <translation>使用内置舞台包(&amp;B)</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export many…</source>
        <translation>批量导出…</translation>
    </message>
    <message>
        <source>Save preset…</source>
        <translation>保存预设…</translation>
    </message>
    <message>
        <source>Load preset…</source>
        <translation>加载预设…</translation>
    </message>
    <message>
        <source>Load pack…</source>
        <translation>加载舞台包…</translation>
    </message>
    <message>
        <source>Export the Contact Sheet</source>
        <translation>导出帧总览</translation>
    </message>
    <message>
        <source>Export a Board of the Props</source>
        <translation>导出道具一览图</translation>
    </message>
    <message>
        <source>Copied the stage, %1</source>
        <translation>已复制舞台，%1</translation>
    </message>
    <message>
        <source>Load a Stage Pack</source>
        <translation>加载舞台包</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Not written: end the name in .png.</source>
        <translation>未写入：文件名须以 .png 结尾。</translation>
    </message>
    <message>
        <source>Export the Stage</source>
        <translation>导出舞台</translation>
    </message>
    <message>
        <source>A file for each clip, on this scene and with its own prop.</source>
        <translation>每个片段一个文件，使用当前场景和各自的道具。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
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
        <translation>选择皮肤所在的文件夹</translation>
    </message>
    <message>
        <source>Choose Where the Pictures Go</source>
        <translation>选择图片的保存位置</translation>
    </message>
    <message>
        <source>Save a Preset</source>
        <translation>保存预设</translation>
    </message>
    <message>
        <source>Stage presets (*.json)</source>
        <translation>舞台预设 (*.json)</translation>
    </message>
    <message>
        <source>Load a Preset</source>
        <translation>加载预设</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Export a Line-&amp;up of Skins…</source>
        <translation>导出皮肤合影(&amp;U)…</translation>
    </message>
    <message>
        <source>This frame as PNG (*.png);;The clip or story as GIF (*.gif);;The clip or story as WebP (*.webp);;MP4 video (*.mp4);;WebM video (*.webm)</source>
        <translation>此帧，PNG 格式 (*.png);;片段或故事，GIF 格式 (*.gif);;片段或故事，WebP 格式 (*.webp);;MP4 视频 (*.mp4);;WebM 视频 (*.webm)</translation>
    </message>
    <message>
        <source>Not written: end the name in .png, .gif, .webp, .mp4 or .webm.</source>
        <translation>未写入：文件名须以 .png、.gif、.webp、.mp4 或 .webm 结尾。</translation>
    </message>
    <message>
        <source>Export Films with In-betweens</source>
        <translation>导出带中间帧的影片</translation>
    </message>
    <message>
        <source>PNG of one frame</source>
        <translation>单帧 PNG</translation>
    </message>
    <message>
        <source>Export at &amp;Double Size</source>
        <translation>以两倍大小导出(&amp;D)</translation>
    </message>
    <message>
        <source>Double size</source>
        <translation>两倍大小</translation>
    </message>
    <message>
        <source>In-betweens in films</source>
        <translation>影片中加入中间帧</translation>
    </message>
</context>
<context>
    <name>skinsmith::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>What would be lost</source>
        <translation>将会丢失的内容</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>What is open cannot be exported as this.</source>
        <translation>当前打开的内容无法这样导出。</translation>
    </message>
</context>
<context>
    <name>skinsmith::FindingsLine</name>
    <message>
        <source>Summary of the findings</source>
        <translation>问题概要</translation>
    </message>
    <message>
        <source>Show or hide the findings</source>
        <translation>显示或隐藏问题</translation>
    </message>
    <message>
        <source>Draw %1 next (%2 to go)</source>
        <translation>接下来画 %1（还剩 %2）</translation>
    </message>
</context>
<context>
    <name>skinsmith::FindingsModel</name>
    <message>
        <source>%1 (waived)</source>
        <translation>%1（已豁免）</translation>
    </message>
</context>
<context>
    <name>skinsmith::FindingsPanel</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the findings</source>
        <translation>筛选问题</translation>
    </message>
    <message>
        <source>Filter by rule, clip, frame number or any word of the message</source>
        <translation>按规则、片段、帧序号或消息中的任意词语筛选</translation>
    </message>
    <message>
        <source>Show or hide %1</source>
        <translation>显示或隐藏 %1</translation>
    </message>
</context>
<context>
    <name>skinsmith::FindingsTree</name>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No findings under %1.</source>
        <translation>按 %1 校验未发现问题。</translation>
    </message>
    <message>
        <source>No finding matches the filter.</source>
        <translation>没有符合筛选条件的问题。</translation>
    </message>
</context>
<context>
    <name>skinsmith::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Discard what you have done in this window?</source>
        <translation>要放弃在此窗口中所做的工作吗？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Go Back</source>
        <translation>返回(&amp;G)</translation>
    </message>
</context>
<context>
    <name>skinsmith::FrameActions</name>
    <message>
        <source>Insert a &amp;Blank Frame</source>
        <translation>插入空白帧(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Repeat as a &amp;Link</source>
        <translation>以链接方式重复(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>取消链接(&amp;U)</translation>
    </message>
    <message>
        <source>Dele&amp;te the Frames</source>
        <translation>删除帧(&amp;T)</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move L&amp;ater</source>
        <translation>后移(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>反转顺序(&amp;R)</translation>
    </message>
    <message>
        <source>Set the Durati&amp;on…</source>
        <translation>设置时长(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Select Every Frame</source>
        <translation>选择所有帧(&amp;S)</translation>
    </message>
    <message>
        <source>Sta&amp;nd on the Baseline</source>
        <translation>对齐到基线(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Centre on the Anchor</source>
        <translation>居中到锚点(&amp;C)</translation>
    </message>
    <message>
        <source>Deri&amp;ve from Another Frame…</source>
        <translation>从其他帧派生(&amp;V)…</translation>
    </message>
    <message>
        <source>Add a Clip…</source>
        <translation>添加片段…</translation>
    </message>
    <message>
        <source>Add a Variant…</source>
        <translation>添加变体…</translation>
    </message>
    <message>
        <source>Clip Settings…</source>
        <translation>片段设置…</translation>
    </message>
    <message>
        <source>Remove the Clip</source>
        <translation>移除片段</translation>
    </message>
    <message>
        <source>Make the Left Run from the Right</source>
        <translation>由向右跑生成向左跑</translation>
    </message>
    <message>
        <source>Skin D&amp;etails…</source>
        <translation>皮肤详细信息(&amp;E)…</translation>
    </message>
    <message>
        <source>Stand on the baseline</source>
        <translation>对齐到基线</translation>
    </message>
    <message>
        <source>Centre on the anchor</source>
        <translation>居中到锚点</translation>
    </message>
    <message>
        <source>No skin is open.</source>
        <translation>未打开任何皮肤。</translation>
    </message>
    <message>
        <source>This cell is not one of the clip’s frames.</source>
        <translation>此单元格不是该片段的帧。</translation>
    </message>
    <message>
        <source>The contract gives these frames no anchor.</source>
        <translation>规范没有为这些帧定义锚点。</translation>
    </message>
    <message>
        <source>The skin has no other frame.</source>
        <translation>皮肤没有其他帧。</translation>
    </message>
    <message>
        <source>The skin needs a clip that runs right and one that runs left.</source>
        <translation>皮肤需要一个向右跑的片段和一个向左跑的片段。</translation>
    </message>
    <message>
        <source>Make the left run</source>
        <translation>生成向左跑</translation>
    </message>
    <message>
        <source>The badge was not found, and so is flipped, in frames: %1.</source>
        <translation>以下帧中未找到徽章，因此徽章被翻转了：%1。</translation>
    </message>
    <message>
        <source>No badge is marked, so any emblem now reads backwards.</source>
        <translation>未标记徽章，因此如有徽记，现在会是反的。</translation>
    </message>
    <message>
        <source>Cop&amp;y the Frames</source>
        <translation>复制帧(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Paste over the Frames</source>
        <translation>粘贴到帧上(&amp;P)</translation>
    </message>
    <message>
        <source>No frames have been copied.</source>
        <translation>尚未复制任何帧。</translation>
    </message>
    <message>
        <source>Paste frames</source>
        <translation>粘贴帧</translation>
    </message>
    <message numerus="yes">
        <source>There was no room for the last %n copied frame(s).</source>
        <translation>
            <numerusform>最后 %n 个复制的帧放不下。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add frames</source>
        <translation>添加帧</translation>
    </message>
    <message>
        <source>Link frames</source>
        <translation>链接帧</translation>
    </message>
    <message>
        <source>Unlink frames</source>
        <translation>取消链接帧</translation>
    </message>
    <message>
        <source>Delete frames</source>
        <translation>删除帧</translation>
    </message>
    <message>
        <source>Move frames</source>
        <translation>移动帧</translation>
    </message>
    <message>
        <source>Reverse frames</source>
        <translation>反转帧</translation>
    </message>
    <message>
        <source>Remove the clip</source>
        <translation>移除片段</translation>
    </message>
    <message>
        <source>Rebuild from Its Neig&amp;hbours…</source>
        <translation>根据相邻帧重建(&amp;H)…</translation>
    </message>
    <message>
        <source>Retime…</source>
        <translation>重设帧数…</translation>
    </message>
</context>
<context>
    <name>skinsmith::GalleryCommands</name>
    <message>
        <source>Back to the &amp;Gallery</source>
        <translation>返回图库(&amp;G)</translation>
    </message>
    <message>
        <source>Next &amp;Skin in the Gallery</source>
        <translation>图库中的下一个皮肤(&amp;S)</translation>
    </message>
    <message>
        <source>Previous S&amp;kin in the Gallery</source>
        <translation>图库中的上一个皮肤(&amp;K)</translation>
    </message>
    <message>
        <source>Export a &amp;Report…</source>
        <translation>导出报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Show Only &amp;What Changed…</source>
        <translation>只显示有变化的(&amp;W)…</translation>
    </message>
    <message>
        <source>Repair the Selected Skins…</source>
        <translation>修复所选皮肤…</translation>
    </message>
    <message>
        <source>Waive in the Selected Skins…</source>
        <translation>在所选皮肤中豁免…</translation>
    </message>
    <message>
        <source>Only changed…</source>
        <translation>仅看改动…</translation>
    </message>
</context>
<context>
    <name>skinsmith::GalleryGrid</name>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Fails: %1</source>
        <translation>未通过：%1</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>No skin matches the filters.</source>
        <translation>没有符合筛选条件的皮肤。</translation>
    </message>
</context>
<context>
    <name>skinsmith::GalleryPage</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the skins</source>
        <translation>筛选皮肤</translation>
    </message>
    <message>
        <source>Filter by name or path</source>
        <translation>按名称或路径筛选</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Passes with warnings</source>
        <translation>通过，但有警告</translation>
    </message>
    <message>
        <source>Passes cleanly</source>
        <translation>完全通过</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>By path</source>
        <translation>按路径</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>最差优先</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>最佳优先</translation>
    </message>
    <message>
        <source>Unreviewed first</source>
        <translation>待审阅优先</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>%1 of %2 shown</source>
        <translation>显示 %1/%2</translation>
    </message>
    <message>
        <source>%1, %2 checked so far</source>
        <translation>%1，已检查 %2 个</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Any finding</source>
        <translation>任意问题</translation>
    </message>
</context>
<context>
    <name>skinsmith::IdentityView</name>
    <message>
        <source>Spot</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The spot in every frame</source>
        <translation>每一帧中的该位置</translation>
    </message>
    <message>
        <source>Size of the spot</source>
        <translation>位置的大小</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Click the face, a badge or anything else that should stay the same. Odd frames come first.</source>
        <translation>点击脸、徽章或其他应保持不变的地方。异常的帧排在前面。</translation>
    </message>
    <message>
        <source>%1: it looks different</source>
        <translation>%1：看起来不同</translation>
    </message>
    <message>
        <source>%1: its place is unsure</source>
        <translation>%1：位置不确定</translation>
    </message>
</context>
<context>
    <name>skinsmith::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Enlarge small art</source>
        <translation>放大小图稿</translation>
    </message>
    <message>
        <source>Import again when it is saved</source>
        <translation>源文件保存时重新导入</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>导入到</translation>
    </message>
    <message>
        <source>The open skin, %1</source>
        <translation>当前皮肤 %1</translation>
    </message>
    <message>
        <source>Key colour</source>
        <translation>抠像色</translation>
    </message>
    <message>
        <source>The background’s colour. It need not be exact. Type it as #rrggbb.</source>
        <translation>背景的大致颜色。请按 #rrggbb 格式输入。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Source clip</source>
        <translation>源片段</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>导入为</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>不导入</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>becomes</source>
        <translation>导入为</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Every cell of that grid is blank.</source>
        <translation>该网格的所有单元格都是空白的。</translation>
    </message>
    <message>
        <source>%1 (left out)</source>
        <translation>%1（不导入）</translation>
    </message>
    <message>
        <source>%1 found, but %2 needed</source>
        <translation>找到 %1 个，但需要 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新建：%1</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Raise it if patches of the background are left</source>
        <translation>如果还留有成块的背景，请调高</translation>
    </message>
    <message>
        <source>Poses to use</source>
        <translation>要使用的姿势</translation>
    </message>
    <message>
        <source>All, or such as 0 2 2 5</source>
        <translation>全部，或如 0 2 2 5</translation>
    </message>
    <message>
        <source>The poses that become this clip’s frames, counted from 0. Repeat one to hold it.</source>
        <translation>用作此片段各帧的姿势，从 0 数起。重复某个姿势可让它停留。</translation>
    </message>
    <message>
        <source>Fit every clip to its row</source>
        <translation>让每个片段适配所在行</translation>
    </message>
    <message>
        <source>Flip a run to make the other</source>
        <translation>翻转一侧跑步以生成另一侧</translation>
    </message>
    <message>
        <source>The sheet is one animation</source>
        <translation>整张精灵表是一个动画</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>In-betweens</source>
        <translation>中间帧</translation>
    </message>
    <message>
        <source>Make new frames for a clip that has too few, and hold none</source>
        <translation>为帧数不足的片段生成新帧，而不重复任何帧</translation>
    </message>
    <message>
        <source>Make the missing clips</source>
        <translation>生成缺少的片段</translation>
    </message>
    <message>
        <source>A puppet of the first frame acts each clip that has no art</source>
        <translation>由第一帧做成的木偶表演每个没有图像的片段</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Cut-out…</source>
        <translation>抠图…</translation>
    </message>
    <message>
        <source>Keep or remove patches with a stroke</source>
        <translation>用一笔保留或去除色块</translation>
    </message>
</context>
<context>
    <name>skinsmith::InBetweenDialog</name>
    <message>
        <source>Rebuild from Its Neighbours</source>
        <translation>根据相邻帧重建</translation>
    </message>
    <message>
        <source>Retime</source>
        <translation>重设帧数</translation>
    </message>
    <message>
        <source>If a part goes the wrong way, click it on the left, and drag its pin on the right to the same part.</source>
        <translation>如果某个部位的走向不对，请在左侧点击它，再把右侧对应的图钉拖到同一部位。</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Earlier frame</source>
        <translation>前一帧</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Later frame</source>
        <translation>后一帧</translation>
    </message>
    <message>
        <source>The skin has changed meanwhile. Cancel, and look again.</source>
        <translation>皮肤在此期间发生了变化。请取消后再查看。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>图钉</translation>
    </message>
    <message>
        <source>From frame %1 to frame %2</source>
        <translation>从第 %1 帧到第 %2 帧</translation>
    </message>
    <message>
        <source>One of them is held, unless you pin them.</source>
        <translation>除非添加图钉，否则会重复其中一帧。</translation>
    </message>
</context>
<context>
    <name>skinsmith::KeyboardCommands</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>skinsmith::KeyboardPointer</name>
    <message>
        <source>&amp;Keyboard Pointer</source>
        <translation>键盘指针(&amp;K)</translation>
    </message>
    <message>
        <source>The arrows move it, by eight pixels with Shift. Enter clicks; Space presses and lets go.</source>
        <translation>方向键移动指针，按住 Shift 每次移动八个像素。Enter 单击；空格键按下或松开。</translation>
    </message>
</context>
<context>
    <name>skinsmith::LayerActions</name>
    <message>
        <source>&amp;New Layer</source>
        <translation>新建图层(&amp;N)</translation>
    </message>
    <message>
        <source>Scale and &amp;Place the Frames…</source>
        <translation>缩放并放置帧(&amp;P)…</translation>
    </message>
    <message>
        <source>Add a reference layer</source>
        <translation>添加参考图层</translation>
    </message>
    <message>
        <source>Put in a New &amp;Group</source>
        <translation>放入新组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Duplicate the Layer</source>
        <translation>复制图层(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Merge Down</source>
        <translation>向下合并(&amp;M)</translation>
    </message>
    <message>
        <source>Dele&amp;te the Layer</source>
        <translation>删除图层(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Raise the Layer</source>
        <translation>上移图层(&amp;R)</translation>
    </message>
    <message>
        <source>L&amp;ower the Layer</source>
        <translation>下移图层(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Show the Layer</source>
        <translation>显示图层(&amp;S)</translation>
    </message>
    <message>
        <source>Loc&amp;k the Layer</source>
        <translation>锁定图层(&amp;K)</translation>
    </message>
    <message>
        <source>Lock Its &amp;Alpha</source>
        <translation>锁定透明度(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clip to the Layer Below</source>
        <translation>剪贴到下方图层(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Link This Drawing into the Selected Frames</source>
        <translation>将此画链接到所选帧(&amp;L)</translation>
    </message>
    <message>
        <source>Link This Drawing into &amp;Every Frame</source>
        <translation>将此画链接到每一帧(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Unlink the Drawings</source>
        <translation>取消画的链接(&amp;U)</translation>
    </message>
    <message>
        <source>Remo&amp;ve the Drawings from the Selected Frames</source>
        <translation>从所选帧中移除画(&amp;V)</translation>
    </message>
    <message>
        <source>Go to the Layer Above</source>
        <translation>转到上方图层</translation>
    </message>
    <message>
        <source>Go to the Layer Below</source>
        <translation>转到下方图层</translation>
    </message>
    <message>
        <source>Scale and Place</source>
        <translation>缩放与放置</translation>
    </message>
    <message>
        <source>The drawings keep their own pixels, so this can be changed again at no loss.</source>
        <translation>画会保留自己的像素，因此以后再改也不会有损失。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>应用于</translation>
    </message>
    <message>
        <source>Selected frames</source>
        <translation>所选帧</translation>
    </message>
    <message>
        <source>Whole clip</source>
        <translation>整个片段</translation>
    </message>
    <message>
        <source>Whole skin</source>
        <translation>整个皮肤</translation>
    </message>
</context>
<context>
    <name>skinsmith::LayerRows</name>
    <message>
        <source>Layers in each frame</source>
        <translation>每帧中的图层</translation>
    </message>
    <message>
        <source>Copy a drawing</source>
        <translation>复制图画</translation>
    </message>
    <message>
        <source>Move a drawing</source>
        <translation>移动图画</translation>
    </message>
</context>
<context>
    <name>skinsmith::LayersPanel</name>
    <message>
        <source>A reference, which is never exported</source>
        <translation>参考图层，不会导出</translation>
    </message>
    <message>
        <source>A group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Clipped to the layer below</source>
        <translation>已剪贴到下方图层</translation>
    </message>
    <message>
        <source>Its alpha is locked</source>
        <translation>透明度已锁定</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>混合模式</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>正片叠底</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>滤色</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>变暗</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>变亮</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>颜色减淡</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>颜色加深</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>强光</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>柔光</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>blend mode</comment>
        <translation>添加</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Layer opacity</source>
        <translation>图层不透明度</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Show or hide a layer</source>
        <translation>显示或隐藏图层</translation>
    </message>
    <message>
        <source>Lock or unlock a layer</source>
        <translation>锁定或解锁图层</translation>
    </message>
    <message>
        <source>Rename a layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>Double-click to rename</source>
        <translation>双击可重命名</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>已显示</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>未锁定</translation>
    </message>
    <message>
        <source>Carried from one frame to others</source>
        <translation>从一帧传递到其他帧</translation>
    </message>
</context>
<context>
    <name>skinsmith::LayoutSwitch</name>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
</context>
<context>
    <name>skinsmith::LoadingDialog</name>
    <message>
        <source>This was read from each program’s source, and none was run. Exporting from here mends what it can, in a copy.</source>
        <translation>这些内容读自各程序的源代码，没有实际运行任何一个。从这里导出会在副本中修正能修正的问题。</translation>
    </message>
    <message>
        <source>Export a Pet…</source>
        <translation>导出宠物…</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>能否加载</translation>
    </message>
    <message>
        <source>What stops it, and the fix</source>
        <translation>阻碍及解决办法</translation>
    </message>
    <message>
        <source>✓ Yes</source>
        <translation>✓ 能</translation>
    </message>
    <message>
        <source>✗ No</source>
        <translation>✗ 不能</translation>
    </message>
</context>
<context>
    <name>skinsmith::MainWindow</name>
    <message>
        <source>Load a Sound</source>
        <translation>加载声音</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.ogg *.mp3);;All files (*)</source>
        <translation>声音 (*.wav *.ogg *.mp3);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>skinsmith::ManualWindow</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Enter goes to the next place</source>
        <translation>按 Enter 跳到下一处</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
</context>
<context>
    <name>skinsmith::MiniPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>skinsmith::NoteLayer</name>
    <message>
        <source>Click a point or drag a region. T again: the whole frame. Esc: cancel.</source>
        <translation>单击一个点或拖出一个区域。再按 T：整帧。Esc：取消。</translation>
    </message>
</context>
<context>
    <name>skinsmith::NotesPanel</name>
    <message>
        <source>No notes yet. Press T, then click a point or drag a region of the frame.</source>
        <translation>暂无批注。按 T，然后在帧上单击一个点或拖出一个区域。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Edit the Note…</source>
        <translation>编辑批注…</translation>
    </message>
    <message>
        <source>Delete the Note</source>
        <translation>删除批注</translation>
    </message>
    <message>
        <source>changed since</source>
        <translation>此后有改动</translation>
    </message>
</context>
<context>
    <name>skinsmith::OpenCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open the Sam&amp;ple</source>
        <translation>打开示例(&amp;P)</translation>
    </message>
    <message>
        <source>Open the Fla&amp;wed Sample</source>
        <translation>打开有缺陷的示例(&amp;W)</translation>
    </message>
    <message>
        <source>Open the Sample A&amp;vatar</source>
        <translation>打开示例头像(&amp;V)</translation>
    </message>
    <message>
        <source>Open the Sample Sprite Catalo&amp;g</source>
        <translation>打开示例精灵目录库(&amp;G)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Load a Co&amp;ntract…</source>
        <translation>加载规范(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;member the Contract for This Skin</source>
        <translation>记住此皮肤的规范(&amp;M)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open a Skin</source>
        <translation>打开皮肤</translation>
    </message>
    <message>
        <source>Open a Skin’s Folder, or a Folder of Many</source>
        <translation>打开皮肤文件夹或含多个皮肤的文件夹</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Load a Contract</source>
        <translation>加载规范</translation>
    </message>
    <message>
        <source>Contracts (*.yaml *.yml);;All files (*)</source>
        <translation>规范 (*.yaml *.yml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Choose the contract</source>
        <translation>选择规范</translation>
    </message>
    <message>
        <source>Open the Sample P&amp;uppet</source>
        <translation>打开示例木偶(&amp;U)</translation>
    </message>
    <message>
        <source>Skins (*.skinsmith *.png *.webp pet.json skin.json avatar.json *.yaml *.zip *.aseprite *.ase *.ora *.psd);;All files (*)</source>
        <translation>皮肤 (*.skinsmith *.png *.webp pet.json skin.json avatar.json *.yaml *.zip *.aseprite *.ase *.ora *.psd);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>skinsmith::OutcomeDialog</name>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>skinsmith::OutputDialog</name>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Choose the folder that it goes in…</source>
        <translation>选择存放的文件夹…</translation>
    </message>
    <message>
        <source>Write to</source>
        <translation>写入到</translation>
    </message>
</context>
<context>
    <name>skinsmith::PackCommands</name>
    <message>
        <source>Add a Back&amp;drop to the Pack…</source>
        <translation>向舞台包添加背景(&amp;A)…</translation>
    </message>
    <message>
        <source>Add a P&amp;rop to the Pack…</source>
        <translation>向舞台包添加道具(&amp;O)…</translation>
    </message>
    <message>
        <source>Save These Positions to the Pac&amp;k</source>
        <translation>将这些位置存入舞台包(&amp;K)</translation>
    </message>
    <message>
        <source>New backdrop…</source>
        <translation>新建背景…</translation>
    </message>
    <message>
        <source>New prop…</source>
        <translation>新建道具…</translation>
    </message>
    <message>
        <source>Save to pack</source>
        <translation>保存到舞台包</translation>
    </message>
    <message>
        <source>Add It as a Backdrop</source>
        <translation>添加为背景</translation>
    </message>
    <message>
        <source>Add It as a Prop</source>
        <translation>添加为道具</translation>
    </message>
    <message>
        <source>Open It as a Skin</source>
        <translation>作为皮肤打开</translation>
    </message>
    <message>
        <source>Choose a Folder for Your Own Pack</source>
        <translation>为你自己的舞台包选择文件夹</translation>
    </message>
    <message>
        <source>Add a Backdrop</source>
        <translation>添加背景</translation>
    </message>
    <message>
        <source>Add a Prop</source>
        <translation>添加道具</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.webp *.jpg *.jpeg)</source>
        <translation>图片 (*.svg *.png *.webp *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Drag things into place, then press Save to pack.</source>
        <translation>把各项拖到位，然后按“保存到舞台包”。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
</context>
<context>
    <name>skinsmith::PackageCommands</name>
    <message>
        <source>&amp;Export as a Package…</source>
        <translation>导出为皮肤包(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>构建(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>Export &amp;Motion Previews…</source>
        <translation>导出动画预览(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Install for Codex</source>
        <translation>安装到 Codex(&amp;I)</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>One looping file for each clip, at its true timing.</source>
        <translation>每个片段一个循环动图，按实际时序播放。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>WebP, with soft edges and full colour</source>
        <translation>WebP，支持柔边和全彩</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>动画片段</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Export as a &amp;Pet…</source>
        <translation>导出为宠物(&amp;P)…</translation>
    </message>
    <message>
        <source>Export as an A&amp;vatar…</source>
        <translation>导出为头像(&amp;V)…</translation>
    </message>
    <message>
        <source>Export as an &amp;Atlas…</source>
        <translation>导出为图集(&amp;A)…</translation>
    </message>
    <message>
        <source>Export as an Avatar, &amp;Unchanged…</source>
        <translation>原样导出为头像(&amp;U)…</translation>
    </message>
    <message>
        <source>Export as a &amp;Flatland3 NPC…</source>
        <translation>导出为 Flatland3 NPC(&amp;F)…</translation>
    </message>
    <message>
        <source>Export Pixel Art at Its True Size…</source>
        <translation>按真实尺寸导出像素画…</translation>
    </message>
    <message>
        <source>Open one drawing first.</source>
        <translation>请先打开一幅画。</translation>
    </message>
    <message>
        <source>Finds the grid of enlarged pixel art, and writes a PNG with one pixel for each square.</source>
        <translation>找出放大后像素画的网格，并写入每格一个像素的 PNG。</translation>
    </message>
    <message>
        <source>&amp;Where It Loads…</source>
        <translation>可在何处加载(&amp;W)…</translation>
    </message>
    <message>
        <source>Try on the &amp;Desktop</source>
        <translation>在桌面上试用(&amp;D)</translation>
    </message>
    <message>
        <source>It is on the desktop. Drag it, or right-click it for its states.</source>
        <translation>它已在桌面上。拖动它，或右键单击以选择状态。</translation>
    </message>
    <message>
        <source>Wayland does not let a program place a window, keep it on top, or see the pointer outside it. So the pet cannot run or look round here. Start Skinsmith with QT_QPA_PLATFORM=xcb for that.</source>
        <translation>Wayland 不允许程序放置窗口、让窗口置顶或获知窗口外的指针，所以宠物在这里不能奔跑或环顾。如有需要，请用 QT_QPA_PLATFORM=xcb 启动 Skinsmith。</translation>
    </message>
</context>
<context>
    <name>skinsmith::Panels</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>精灵表</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>动画片段</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Reset the Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
</context>
<context>
    <name>skinsmith::PlaybackActions</name>
    <message>
        <source>&amp;First Frame</source>
        <translation>第一帧(&amp;F)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Frame</source>
        <translation>上一帧(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放/暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Frame</source>
        <translation>下一帧(&amp;N)</translation>
    </message>
    <message>
        <source>Las&amp;t Frame</source>
        <translation>最后一帧(&amp;T)</translation>
    </message>
    <message>
        <source>Previous Cl&amp;ip</source>
        <translation>上一个片段(&amp;I)</translation>
    </message>
    <message>
        <source>Next &amp;Clip</source>
        <translation>下一个片段(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>循环(&amp;L)</translation>
    </message>
    <message>
        <source>As &amp;Declared</source>
        <translation>按声明播放(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>减弱动态效果(&amp;R)</translation>
    </message>
    <message>
        <source>Reduced motion: each clip holds its poster frame, as for a viewer who asks for less movement</source>
        <translation>减弱动态效果：每个片段都停在封面帧，即选择减少动态的用户所看到的效果</translation>
    </message>
    <message>
        <source>A “once” clip goes on to idle, and a “hold” clip stays on its last frame. Off, they loop.</source>
        <translation>“once”片段播完后转到 idle，“hold”片段停在末帧。关闭时则循环播放。</translation>
    </message>
    <message>
        <source>%1 Timing</source>
        <translation>%1 时序</translation>
    </message>
    <message>
        <source>Play as the %1 client does: the resting clip %2× slower, and any other %3 times before resting</source>
        <translation>按 %1 客户端的方式播放：待机片段的时长变为 %2 倍，其他片段播放 %3 次后回到待机</translation>
    </message>
</context>
<context>
    <name>skinsmith::PoseLayer</name>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
</context>
<context>
    <name>skinsmith::PosePanel</name>
    <message>
        <source>There is no puppet here. File → Animate a Drawing makes one.</source>
        <translation>这里没有木偶。“文件 → 让一幅画动起来”可以创建一个。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Choosing one replaces the clip’s poses</source>
        <translation>选择后会替换该片段的姿势</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>力度</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Eases to the next</source>
        <translation>缓动到下一个</translation>
    </message>
    <message>
        <source>Goes evenly to the next</source>
        <translation>匀速到下一个</translation>
    </message>
    <message>
        <source>Holds until the next</source>
        <translation>保持到下一个</translation>
    </message>
    <message>
        <source>No key: in between</source>
        <translation>非关键帧：补间</translation>
    </message>
    <message>
        <source>Look right</source>
        <translation>向右看</translation>
    </message>
    <message>
        <source>Look down</source>
        <translation>向下看</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>弯曲</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>画</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A new copy, to repaint</source>
        <translation>新副本，用于重画</translation>
    </message>
    <message>
        <source>Swap a drawing</source>
        <translation>更换画</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>扭转</translation>
    </message>
</context>
<context>
    <name>skinsmith::PoseSession</name>
    <message>
        <source>Act a motion</source>
        <translation>表演动作</translation>
    </message>
    <message>
        <source>The motion was reduced to %1% of that energy, so that it fits in the cell.</source>
        <translation>为了放进单元格，动作已减弱到该力度的 %1%。</translation>
    </message>
</context>
<context>
    <name>skinsmith::ProfilePanel</name>
    <message>
        <source>Profile %1: %2</source>
        <translation>动作集 %1：%2</translation>
    </message>
</context>
<context>
    <name>skinsmith::ProjectCommands</name>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>Export to All &amp;Targets</source>
        <translation>导出到所有目标(&amp;T)</translation>
    </message>
    <message>
        <source>Ta&amp;rgets…</source>
        <translation>目标(&amp;R)…</translation>
    </message>
    <message>
        <source>Export the Clip’s &amp;Layers…</source>
        <translation>导出片段的图层(&amp;L)…</translation>
    </message>
    <message>
        <source>Edit in Another Program…</source>
        <translation>在其他程序中编辑…</translation>
    </message>
    <message>
        <source>Each export of a project becomes one of its targets.</source>
        <translation>项目的每次导出都会成为它的一个目标。</translation>
    </message>
    <message>
        <source>The project remembers this target, and Export to All Targets writes it again.</source>
        <translation>项目会记住此目标，“导出到所有目标”会再次写入。</translation>
    </message>
    <message>
        <source>Add an export target</source>
        <translation>添加导出目标</translation>
    </message>
    <message>
        <source>Start Drawing</source>
        <translation>开始绘制</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Draw at</source>
        <translation>绘制倍率</translation>
    </message>
    <message>
        <source>1×, the exported size</source>
        <translation>1×，即导出尺寸</translation>
    </message>
    <message>
        <source>2×, for smooth lines</source>
        <translation>2×，线条平滑</translation>
    </message>
    <message>
        <source>4×, for fine detail</source>
        <translation>4×，细节精细</translation>
    </message>
    <message>
        <source>Pixel art, with hard edges</source>
        <translation>像素画，硬边缘</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export Targets</source>
        <translation>导出目标</translation>
    </message>
    <message>
        <source>Untick a target to forget it. Its files stay where they are.</source>
        <translation>取消勾选即可忘记某个目标。它的文件留在原处。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>OpenRaster (*.ora)</source>
        <translation>OpenRaster (*.ora)</translation>
    </message>
    <message>
        <source>Export the Clip’s Layers</source>
        <translation>导出片段的图层</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Edit in Another Program</source>
        <translation>在其他程序中编辑</translation>
    </message>
    <message>
        <source>Took the changes in %1.</source>
        <translation>已采用 %1 中的更改。</translation>
    </message>
    <message>
        <source>Open %1 in Krita or GIMP. Each save there comes back here.</source>
        <translation>请在 Krita 或 GIMP 中打开 %1。在那里每次保存都会回到这里。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Version 2, with 16 poses that follow the pointer</source>
        <translation>版本 2，含 16 个跟随指针的姿势</translation>
    </message>
    <message numerus="yes">
        <source>The other program’s changes were taken, except for %n pixel(s) that were also painted here or in another frame. Which should those show?</source>
        <translation>
            <numerusform>已采用另一程序的更改，但有 %n 个像素也在这里或其他帧中画过。这些像素应显示哪一方？</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the &amp;Other Program’s</source>
        <translation>采用另一程序的(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>保留我的(&amp;K)</translation>
    </message>
    <message>
        <source>Describe the skin</source>
        <translation>描述皮肤</translation>
    </message>
    <message>
        <source>New Skin</source>
        <translation>新建皮肤</translation>
    </message>
    <message>
        <source>A sprite’s sheet is set up in the next step.</source>
        <translation>精灵表在下一步设置。</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>规范</translation>
    </message>
</context>
<context>
    <name>skinsmith::PuppetCommands</name>
    <message>
        <source>Animate a &amp;Drawing…</source>
        <translation>让一幅画动起来(&amp;D)…</translation>
    </message>
    <message>
        <source>Animate This Clip from a Frame…</source>
        <translation>用一帧制作此片段的动画…</translation>
    </message>
    <message>
        <source>Attac&amp;h the Layer to a Bone…</source>
        <translation>将图层挂到骨骼上(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Save the Clip as a Motion…</source>
        <translation>将片段保存为动作(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Bake to Plain Frames</source>
        <translation>烘焙为普通帧(&amp;B)</translation>
    </message>
    <message>
        <source>Bake the puppet</source>
        <translation>烘焙木偶</translation>
    </message>
    <message>
        <source>&amp;Copy Pose</source>
        <translation>复制姿势(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Pose</source>
        <translation>粘贴姿势(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Mirror Pose</source>
        <translation>镜像姿势(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Rest Pose</source>
        <translation>静止姿势(&amp;R)</translation>
    </message>
    <message>
        <source>Animate a Drawing</source>
        <translation>让一幅画动起来</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Animate This Clip</source>
        <translation>为此片段制作动画</translation>
    </message>
    <message>
        <source>The frames of “%1” are replaced by a puppet made from this frame. An earlier puppet is baked to plain frames.</source>
        <translation>“%1”的各帧将被用此帧制成的木偶替换。先前的木偶会烘焙为普通帧。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Attach the Layer to a Bone</source>
        <translation>将图层挂到骨骼上</translation>
    </message>
    <message>
        <source>What the layer shows in this frame goes into every posed frame, and moves with the bone. Draw it in the first frame of idle, where the puppet is at rest.</source>
        <translation>该图层在此帧中的内容会进入每个摆好姿势的帧，并随骨骼移动。请在 idle 的第一帧中绘制，那里木偶处于静止。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Save the Clip as a Motion</source>
        <translation>将片段保存为动作</translation>
    </message>
    <message>
        <source>Any puppet can then act it. One that has a built-in motion’s name is used in its place.</source>
        <translation>之后任何木偶都能表演它。与内置动作同名时会取而代之。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Choose a name that none of your motions has.</source>
        <translation>请选择一个你的动作尚未使用的名称。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Make the Loo&amp;k Poses</source>
        <translation>生成张望姿势(&amp;K)</translation>
    </message>
    <message>
        <source>Make the look poses</source>
        <translation>生成张望姿势</translation>
    </message>
    <message>
        <source>Images (*.png *.webp *.jpg *.jpeg *.gif *.bmp *.psd *.ora *.aseprite *.ase);;All files (*)</source>
        <translation>图像 (*.png *.webp *.jpg *.jpeg *.gif *.bmp *.psd *.ora *.aseprite *.ase);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Make a Puppet of the &amp;Layers</source>
        <translation>用图层制作木偶(&amp;L)</translation>
    </message>
    <message>
        <source>Adjust the &amp;Joints</source>
        <translation>调整关节(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Import a Drawing for the Bone…</source>
        <translation>为骨骼导入图画(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Give the Clip Its Own Drawing…</source>
        <translation>为片段指定单独的图画(&amp;G)…</translation>
    </message>
    <message>
        <source>It becomes a new project, whose joints you can then adjust.</source>
        <translation>它会成为一个新项目，之后可以调整关节。</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>制作动画</translation>
    </message>
    <message>
        <source>Import a Drawing for the Bone</source>
        <translation>为骨骼导入图画</translation>
    </message>
    <message>
        <source>Import a drawing</source>
        <translation>导入图画</translation>
    </message>
    <message>
        <source>Give the Clip Its Own Drawing</source>
        <translation>为片段指定单独的图画</translation>
    </message>
    <message>
        <source>Check the cut-out first</source>
        <translation>先检查抠图</translation>
    </message>
    <message>
        <source>The face was not found. Click an eye, and then make the look poses again.</source>
        <translation>没有找到脸。请单击一只眼睛，然后重新生成张望姿势。</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>规范</translation>
    </message>
</context>
<context>
    <name>skinsmith::RecoveryKeeper</name>
    <message>
        <source>Unsaved work is not protected against a crash. %1</source>
        <translation>未保存的工作在崩溃后将无法恢复。%1</translation>
    </message>
</context>
<context>
    <name>skinsmith::RepairCommands</name>
    <message>
        <source>Write a &amp;Brief…</source>
        <translation>编写绘制说明(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Import a File…</source>
        <translation>导入文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a &amp;Folder of Strips or Frames…</source>
        <translation>导入帧条或帧的文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Import a &amp;Video…</source>
        <translation>导入视频(&amp;V)…</translation>
    </message>
    <message>
        <source>Import the Linked Source &amp;Again</source>
        <translation>重新导入链接的源文件(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Unlink the Source</source>
        <translation>取消链接源文件(&amp;U)</translation>
    </message>
    <message>
        <source>C&amp;onform…</source>
        <translation>适配规范(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Fix…</source>
        <translation>修复(&amp;F)…</translation>
    </message>
    <message>
        <source>Apply the &amp;Lossless Fixes…</source>
        <translation>应用无损修复(&amp;L)…</translation>
    </message>
    <message>
        <source>Import a File</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Save the Brief</source>
        <translation>保存绘制说明</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Wrote %1 and %2</source>
        <translation>已写入 %1 和 %2</translation>
    </message>
    <message>
        <source>Import a Video</source>
        <translation>导入视频</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>A sample cannot be linked to a source. Save a copy of it first.</source>
        <translation>示例不能链接到源文件。请先另存一份副本。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The new skin is written here, and opens.</source>
        <translation>新皮肤将写入此处并打开。</translation>
    </message>
    <message>
        <source>Imported %1 again</source>
        <translation>已重新导入 %1</translation>
    </message>
    <message>
        <source>&amp;Change How This Clip Was Imported…</source>
        <translation>更改此片段的导入方式(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Repair…</source>
        <translation>修复(&amp;R)…</translation>
    </message>
    <message>
        <source>Art (*.png *.webp *.apng *.gif *.jpg *.jpeg *.aseprite *.ase *.psd *.ora *.json *.zip);;All files (*)</source>
        <translation>图稿 (*.png *.webp *.apng *.gif *.jpg *.jpeg *.aseprite *.ase *.psd *.ora *.json *.zip);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Videos (*.mp4 *.m4v *.mov *.webm *.mkv *.avi *.ogv);;All files (*)</source>
        <translation>视频 (*.mp4 *.m4v *.mov *.webm *.mkv *.avi *.ogv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Select Its Pixels</source>
        <translation>选择其像素(&amp;S)</translation>
    </message>
</context>
<context>
    <name>skinsmith::RepairDialog</name>
    <message>
        <source>Clip to show</source>
        <translation>要显示的片段</translation>
    </message>
    <message>
        <source>Frame to show</source>
        <translation>要显示的帧</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>播放中</translation>
    </message>
    <message>
        <source>Frame </source>
        <translation>帧 </translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>On dark</source>
        <translation>深色背景</translation>
    </message>
    <message>
        <source>On light</source>
        <translation>浅色背景</translation>
    </message>
    <message>
        <source>On blue</source>
        <translation>蓝色背景</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>处理内容</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Before: %1. After: %2.</source>
        <translation>之前：%1。之后：%2。</translation>
    </message>
    <message>
        <source>It will have %1.</source>
        <translation>处理后：%1。</translation>
    </message>
    <message>
        <source>Only a project will keep this: %1.</source>
        <translation>只有项目才能保留：%1。</translation>
    </message>
</context>
<context>
    <name>skinsmith::ReviewBoard</name>
    <message>
        <source>Needs no verdict</source>
        <translation>无需结论</translation>
    </message>
    <message>
        <source>Display size</source>
        <translation>显示大小</translation>
    </message>
    <message>
        <source>How wide the skin is drawn where it is used</source>
        <translation>皮肤在实际使用时的显示宽度</translation>
    </message>
    <message>
        <source>%1 px wide</source>
        <translation>宽 %1 px</translation>
    </message>
    <message>
        <source>Review board</source>
        <translation>审阅板</translation>
    </message>
    <message>
        <source>Review progress</source>
        <translation>审阅进度</translation>
    </message>
    <message>
        <source>Large and small</source>
        <translation>大图加小图</translation>
    </message>
</context>
<context>
    <name>skinsmith::ReviewCommands</name>
    <message>
        <source>&amp;Waive…</source>
        <translation>豁免(&amp;W)…</translation>
    </message>
    <message>
        <source>Wit&amp;hdraw the Waiver</source>
        <translation>撤回豁免(&amp;H)</translation>
    </message>
    <message>
        <source>The Character Has No &amp;Emblem</source>
        <translation>角色没有徽记(&amp;E)</translation>
    </message>
    <message>
        <source>Compare with a &amp;File…</source>
        <translation>与文件比较(&amp;F)…</translation>
    </message>
    <message>
        <source>Compare with a F&amp;older…</source>
        <translation>与文件夹比较(&amp;O)…</translation>
    </message>
    <message>
        <source>Compare with What Is Save&amp;d</source>
        <translation>与已保存的版本比较(&amp;D)</translation>
    </message>
    <message>
        <source>Compare with Git’s &amp;HEAD</source>
        <translation>与 Git 的 HEAD 比较(&amp;H)</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>豁免…</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>What is saved</source>
        <translation>已保存的版本</translation>
    </message>
    <message>
        <source>Git’s HEAD</source>
        <translation>Git 的 HEAD</translation>
    </message>
    <message>
        <source>Choose the Earlier Version</source>
        <translation>选择较早的版本</translation>
    </message>
    <message>
        <source>Skins (*.png *.webp pet.json skin.json avatar.json *.yaml);;All files (*)</source>
        <translation>皮肤 (*.png *.webp pet.json skin.json avatar.json *.yaml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Compare with a &amp;Branch or Commit…</source>
        <translation>与分支或提交比较(&amp;B)…</translation>
    </message>
    <message>
        <source>The Clip Needs Changes, Beca&amp;use…</source>
        <translation>片段需要修改，原因是(&amp;U)…</translation>
    </message>
    <message>
        <source>Dec&amp;ide on the Skin…</source>
        <translation>对整个皮肤作出决定(&amp;I)…</translation>
    </message>
    <message>
        <source>A branch or commit…</source>
        <translation>分支或提交…</translation>
    </message>
    <message>
        <source>Say whether there is an emblem</source>
        <translation>说明是否有徽记</translation>
    </message>
</context>
<context>
    <name>skinsmith::ReviewSession</name>
    <message>
        <source>&amp;Approve the Clip</source>
        <translation>批准片段(&amp;A)</translation>
    </message>
    <message>
        <source>The Clip Needs &amp;Changes</source>
        <translation>片段需要修改(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;lear the Verdict</source>
        <translation>清除结论(&amp;L)</translation>
    </message>
    <message>
        <source>Answer &amp;Yes</source>
        <translation>回答“是”(&amp;Y)</translation>
    </message>
    <message>
        <source>Answer &amp;No</source>
        <translation>回答“否”(&amp;N)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Checklist Item</source>
        <translation>下一个检查项(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Checklist Item</source>
        <translation>上一个检查项(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Pin a Note</source>
        <translation>添加批注(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Traces</source>
        <translation>测量曲线(&amp;T)</translation>
    </message>
    <message>
        <source>Approve (A)</source>
        <translation>批准 (A)</translation>
    </message>
    <message>
        <source>Needs changes (C)</source>
        <translation>需要修改 (C)</translation>
    </message>
    <message>
        <source>Yes (Y)</source>
        <translation>是 (Y)</translation>
    </message>
    <message>
        <source>No (N)</source>
        <translation>否 (N)</translation>
    </message>
    <message>
        <source>Note (T)</source>
        <translation>批注 (T)</translation>
    </message>
    <message>
        <source>Clear the verdict on %1</source>
        <translation>清除对 %1 的结论</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>批注为空。</translation>
    </message>
    <message>
        <source>That frame is gone.</source>
        <translation>该帧已不存在。</translation>
    </message>
    <message>
        <source>Edit a note</source>
        <translation>编辑批注</translation>
    </message>
    <message>
        <source>Pin a note</source>
        <translation>添加批注</translation>
    </message>
    <message>
        <source>Delete a note</source>
        <translation>删除批注</translation>
    </message>
    <message>
        <source>A waiver needs a reason.</source>
        <translation>豁免需要填写理由。</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Withdraw a waiver</source>
        <translation>撤回豁免</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>批准 %1</translation>
    </message>
    <message>
        <source>Ask for changes to %1</source>
        <translation>要求修改 %1</translation>
    </message>
    <message>
        <source>Answer for %1</source>
        <translation>回答 %1 的检查项</translation>
    </message>
    <message>
        <source>Answer Does Not Apply</source>
        <translation>回答“不适用”</translation>
    </message>
    <message>
        <source>Approve &amp;Every Clip</source>
        <translation>批准所有片段(&amp;E)</translation>
    </message>
    <message>
        <source>N/A</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>Decide on the skin</source>
        <translation>对皮肤作出决定</translation>
    </message>
</context>
<context>
    <name>skinsmith::RigBoard</name>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>备选动作</translation>
    </message>
    <message>
        <source>Takes of the chosen clip</source>
        <translation>所选片段的备选动作</translation>
    </message>
</context>
<context>
    <name>skinsmith::RigSession</name>
    <message>
        <source>Click the neck.</source>
        <translation>请点击脖子。</translation>
    </message>
    <message>
        <source>Click the tip of a wing.</source>
        <translation>请点击一只翅膀的尖端。</translation>
    </message>
    <message>
        <source>Click the other hand.</source>
        <translation>请点击另一只手。</translation>
    </message>
    <message>
        <source>Click a hand.</source>
        <translation>请点击一只手。</translation>
    </message>
    <message>
        <source>Click another foot.</source>
        <translation>请点击另一只脚。</translation>
    </message>
    <message>
        <source>Click a foot.</source>
        <translation>请点击一只脚。</translation>
    </message>
    <message>
        <source>Click the tip of the tail.</source>
        <translation>请点击尾巴尖。</translation>
    </message>
    <message>
        <source>Click the tip of an ear or of a lock of hair.</source>
        <translation>请点击耳尖或发梢。</translation>
    </message>
    <message>
        <source>Click the other eye.</source>
        <translation>请点击另一只眼睛。</translation>
    </message>
    <message>
        <source>Click an eye.</source>
        <translation>请点击一只眼睛。</translation>
    </message>
    <message>
        <source>Click the mouth.</source>
        <translation>请点击嘴巴。</translation>
    </message>
    <message>
        <source>Click the middle of the badge.</source>
        <translation>请点击徽章的中心。</translation>
    </message>
    <message>
        <source>Click the thing that must not bend.</source>
        <translation>请点击不能弯曲的物件。</translation>
    </message>
    <message>
        <source>Click a patch of colour to give it to “%1”.</source>
        <translation>点击一个色块，把它划给“%1”。</translation>
    </message>
    <message>
        <source>Brush over what belongs to “%1”.</source>
        <translation>涂抹属于“%1”的部分。</translation>
    </message>
    <message>
        <source>Drag any joint that is wrong. Drop a picture on a clip to give it its own drawing.</source>
        <translation>拖动位置不对的关节。把图片拖到片段上，可为它指定单独的图画。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Body plan</source>
        <translation>体型</translation>
    </message>
    <message>
        <source>Two legs</source>
        <translation>两条腿</translation>
    </message>
    <message>
        <source>Four legs</source>
        <translation>四条腿</translation>
    </message>
    <message>
        <source>No legs</source>
        <translation>没有腿</translation>
    </message>
    <message>
        <source>Sitting</source>
        <translation>坐姿</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>鸟</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>常规</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>It faces left</source>
        <translation>面朝左</translation>
    </message>
    <message>
        <source>Turn it three-quarter</source>
        <translation>转为四分之三侧面</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>体型</translation>
    </message>
    <message>
        <source>Only a front view can be turned.</source>
        <translation>只有正面图才能转向。</translation>
    </message>
    <message>
        <source>Change the body plan</source>
        <translation>更改体型</translation>
    </message>
    <message>
        <source>Change the height</source>
        <translation>更改高度</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>How it bends</source>
        <translation>弯曲方式</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>刚性</translation>
    </message>
    <message>
        <source>Jointed</source>
        <translation>有关节</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>柔软</translation>
    </message>
    <message>
        <source>Move joints</source>
        <translation>移动关节</translation>
    </message>
    <message>
        <source>Give it a region</source>
        <translation>划入区域</translation>
    </message>
    <message>
        <source>Brush it</source>
        <translation>用笔刷划入</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Change how a part bends</source>
        <translation>更改部件的弯曲方式</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Grown arm</source>
        <translation>生成手臂</translation>
    </message>
    <message>
        <source>Grow an arm</source>
        <translation>生成一只手臂</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>操作提示</translation>
    </message>
    <message>
        <source>Grow One</source>
        <translation>生成一只</translation>
    </message>
    <message>
        <source>Draws an arm in the character’s own colours and line</source>
        <translation>用角色自身的颜色和线条画一只手臂</translation>
    </message>
    <message>
        <source>There is no puppet here. File → Animate a Drawing makes one.</source>
        <translation>这里没有木偶。可用“文件 → 让一幅画动起来”制作一个。</translation>
    </message>
    <message>
        <source>It Has No More</source>
        <translation>没有更多了</translation>
    </message>
    <message>
        <source>It Has None</source>
        <translation>没有</translation>
    </message>
    <message>
        <source>Add a part: %1</source>
        <translation>添加部件：%1</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>回答问题</translation>
    </message>
    <message>
        <source>Remove a part</source>
        <translation>移除部件</translation>
    </message>
    <message>
        <source>Give a clip its own drawing</source>
        <translation>为片段指定单独的图画</translation>
    </message>
</context>
<context>
    <name>skinsmith::RigView</name>
    <message>
        <source>Parts and joints</source>
        <translation>部件与关节</translation>
    </message>
    <message>
        <source>Move a region to another part</source>
        <translation>把区域划给另一个部件</translation>
    </message>
    <message>
        <source>Brush a part</source>
        <translation>用笔刷修改部件</translation>
    </message>
    <message>
        <source>Move a joint</source>
        <translation>移动关节</translation>
    </message>
</context>
<context>
    <name>skinsmith::SaveCommands</name>
    <message>
        <source>Another program changed “%1”, in: %2
You have unsaved changes in: %3

Keeping yours takes only the other files from the disk. Reloading takes them all, and can be undone.</source>
        <translation>其他程序更改了“%1”中的：%2
你未保存的更改位于：%3

保留你的更改时，只从磁盘读取其余文件。重新加载则读取全部文件，此操作可撤销。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Save First</source>
        <translation>请先保存</translation>
    </message>
    <message>
        <source>This works on the saved files. Save the changes to “%1” first?</source>
        <translation>此操作作用于已保存的文件。是否先保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Reloaded %1, which changed on the disk</source>
        <translation>%1 在磁盘上已更改，已重新加载</translation>
    </message>
    <message>
        <source>Not reloaded yet. %1</source>
        <translation>尚未重新加载。%1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Changed on the Disk</source>
        <translation>磁盘上的文件已更改</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>%1 The old files are as they were, and your changes are still here.</source>
        <translation>%1原文件保持不变，你的更改也仍然保留。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>PNG (*.png);;Lossless WebP (*.webp)</source>
        <translation>PNG (*.png);;无损 WebP (*.webp)</translation>
    </message>
    <message>
        <source>The sheet and its cells are added to this catalog.</source>
        <translation>精灵表及其单元格将添加到此目录库。</translation>
    </message>
    <message>
        <source>The skin’s files go into this folder.</source>
        <translation>皮肤的文件将存入此文件夹。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>保留我的更改(&amp;K)</translation>
    </message>
    <message>
        <source>Store as PNG</source>
        <translation>存为 PNG</translation>
    </message>
    <message>
        <source>Skinsmith projects (*.skinsmith)</source>
        <translation>Skinsmith 项目 (*.skinsmith)</translation>
    </message>
    <message>
        <source>Name the project</source>
        <translation>为项目命名</translation>
    </message>
    <message>
        <source>Save as a &amp;Project…</source>
        <translation>另存为项目(&amp;P)…</translation>
    </message>
    <message>
        <source>Save a Project, or Flatten</source>
        <translation>保存项目或拼合</translation>
    </message>
    <message>
        <source>A project keeps everything, and exports skins. These files then stay as they are.</source>
        <translation>项目会保留全部内容，并可导出皮肤。这些文件将保持不变。</translation>
    </message>
    <message>
        <source>Save a &amp;Project…</source>
        <translation>保存项目(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Flatten</source>
        <translation>拼合(&amp;F)</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>拼合</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>The files of “%1” cannot hold all of this work. Flattening replaces them, and leaves out:</source>
        <translation>“%1”的文件无法容纳全部工作。拼合会替换这些文件，并且不包含：</translation>
    </message>
</context>
<context>
    <name>skinsmith::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>skinsmith::SelectionActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>取消选择(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Invert the Selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate Le&amp;ft</source>
        <translation>向左旋转(&amp;F)</translation>
    </message>
    <message>
        <source>Rotate Ri&amp;ght</source>
        <translation>向右旋转(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Scale and Rotate…</source>
        <translation>缩放和旋转(&amp;S)…</translation>
    </message>
    <message>
        <source>Mark the Selection as the &amp;Mouth</source>
        <translation>将选区标记为嘴部(&amp;M)</translation>
    </message>
    <message>
        <source>Mark the Selection as the &amp;Badge</source>
        <translation>将选区标记为徽章(&amp;B)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>The whole frame, about its anchor.</source>
        <translation>整帧，以锚点为中心。</translation>
    </message>
    <message>
        <source>About the middle.</source>
        <translation>以中点为中心。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Smooth, for painted art</source>
        <translation>平滑，适用于非像素画</translation>
    </message>
    <message>
        <source>Scale and rotate</source>
        <translation>缩放和旋转</translation>
    </message>
    <message>
        <source>Turn and Scale about a Pi&amp;vot</source>
        <translation>绕支点旋转和缩放(&amp;V)</translation>
    </message>
    <message>
        <source>H&amp;ue, Saturation and Brightness…</source>
        <translation>色相、饱和度和亮度(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Outline…</source>
        <translation>描边(&amp;O)…</translation>
    </message>
    <message>
        <source>About the pivot.</source>
        <translation>以支点为中心。</translation>
    </message>
    <message>
        <source>Mark the mouth</source>
        <translation>标记嘴部</translation>
    </message>
    <message>
        <source>Mark the badge</source>
        <translation>标记徽章</translation>
    </message>
    <message>
        <source>&amp;Grow, Shrink or Feather…</source>
        <translation>扩展、收缩或羽化(&amp;G)…</translation>
    </message>
    <message>
        <source>A negative number shrinks the selection. Feathering makes changes fade out across its rim.</source>
        <translation>负数会收缩选区。羽化会让修改在选区边缘逐渐淡出。</translation>
    </message>
    <message>
        <source>Grow by</source>
        <translation>扩展量</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽化</translation>
    </message>
</context>
<context>
    <name>skinsmith::SheetDialog</name>
    <message>
        <source>New Sheet</source>
        <translation>新建精灵表</translation>
    </message>
    <message>
        <source>Split into Cells</source>
        <translation>切分为单元格</translation>
    </message>
    <message>
        <source>A blank cell for each mode, and an entry in the manifest. The catalog is made if need be.</source>
        <translation>为每个模式创建一个空白单元格，并在清单中添加条目。必要时会创建目录库。</translation>
    </message>
    <message>
        <source>Each row becomes a mode; name one mode to take every row. The sheet is added if need be.</source>
        <translation>每行成为一个模式；只指定一个模式时，所有行都归入该模式。必要时会添加精灵表。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>From the sheet, or the image</source>
        <translation>取自精灵表或图像</translation>
    </message>
</context>
<context>
    <name>skinsmith::ShortcutsDialog</name>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>新快捷键</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 has a fixed use in one of the views. Choose other keys.</source>
        <translation>%1 在某个视图中有固定用途。请选择其他按键。</translation>
    </message>
    <message>
        <source>Choose a command, press Enter, then press its new keys.</source>
        <translation>选择一个命令，按 Enter，再按下新的快捷键。</translation>
    </message>
    <message>
        <source>Taken from: %1</source>
        <translation>已从以下命令移除：%1</translation>
    </message>
</context>
<context>
    <name>skinsmith::SmallSkinDialog</name>
    <message>
        <source>It is redrawn in 24×24 pixels, which any terminal can show.</source>
        <translation>它会被重绘为 24×24 像素，任何终端都能显示。</translation>
    </message>
    <message>
        <source>It is redrawn as an NPC’s sheet, and added to the catalog in that folder.</source>
        <translation>它会被重绘为 NPC 的精灵表，并加入该文件夹中的目录库。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The head</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>The whole body</source>
        <translation>全身</translation>
    </message>
    <message>
        <source>Snap enlarged pixel art to its true grid</source>
        <translation>将放大的像素画对齐到其真实网格</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格尺寸</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>skinsmith::SoundTrack</name>
    <message>
        <source>Speak</source>
        <translation>说话</translation>
    </message>
    <message>
        <source>Play the sound. “talking” takes over until it ends.</source>
        <translation>播放声音。在声音结束前将改为播放“talking”。</translation>
    </message>
    <message>
        <source>Load a sound…</source>
        <translation>加载声音…</translation>
    </message>
    <message>
        <source>Silent: no audio device</source>
        <translation>无声：没有音频设备</translation>
    </message>
    <message>
        <source>%1 s, %2</source>
        <translation>%1 秒，%2</translation>
    </message>
</context>
<context>
    <name>skinsmith::SpriteCommands</name>
    <message>
        <source>&amp;New Sheet…</source>
        <translation>新建精灵表(&amp;N)…</translation>
    </message>
    <message>
        <source>Split a Strip or &amp;Grid…</source>
        <translation>切分帧条或网格(&amp;G)…</translation>
    </message>
    <message>
        <source>Choose the &amp;Content Folder…</source>
        <translation>选择游戏内容文件夹(&amp;C)…</translation>
    </message>
    <message>
        <source>Content…</source>
        <translation>游戏内容…</translation>
    </message>
    <message>
        <source>Items, NPCs and behaviours come from %1</source>
        <translation>物品、NPC 和行为来自 %1</translation>
    </message>
    <message>
        <source>Choose the game’s item, NPC and behaviour YAML, to check it and to use its mappings</source>
        <translation>选择游戏的物品、NPC 和行为 YAML，以便检查并使用其中的映射</translation>
    </message>
    <message>
        <source>Choose the Strip or Grid</source>
        <translation>选择帧条或网格</translation>
    </message>
    <message>
        <source>Images (*.png *.webp);;All files (*)</source>
        <translation>图像 (*.png *.webp);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose the Content Folder</source>
        <translation>选择游戏内容文件夹</translation>
    </message>
</context>
<context>
    <name>skinsmith::StageHandles</name>
    <message>
        <source>Things on the stage</source>
        <translation>舞台上的物件</translation>
    </message>
    <message>
        <source>Words on the stage</source>
        <translation>舞台上的文字</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Reset Its Position</source>
        <translation>重置位置</translation>
    </message>
    <message>
        <source>In Front of the Character</source>
        <translation>置于角色前面</translation>
    </message>
    <message>
        <source>Behind the Character</source>
        <translation>置于角色后面</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add a Prop Here</source>
        <translation>在此添加道具</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
</context>
<context>
    <name>skinsmith::StageInspector</name>
    <message>
        <source>Pack</source>
        <translation>舞台包</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>UI</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态文字</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>% wide</source>
        <translation>% 宽</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Offset by half a tile</source>
        <translation>偏移半个图块</translation>
    </message>
    <message>
        <source>Light up seams</source>
        <translation>高亮接缝</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>默认：%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>不导入</translation>
    </message>
    <message>
        <source>Use the scene’s and the skin’s own words again</source>
        <translation>恢复跟随场景和皮肤</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Drag the character or a prop. Right-click for more, and double-click the words to change them.</source>
        <translation>拖动角色或道具。右键可查看更多操作，双击文字可修改。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
</context>
<context>
    <name>skinsmith::StageSession</name>
    <message>
        <source>Change the stage</source>
        <translation>更改舞台</translation>
    </message>
</context>
<context>
    <name>skinsmith::StageView</name>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>Loading the stage…</source>
        <translation>正在加载舞台…</translation>
    </message>
</context>
<context>
    <name>skinsmith::StateBar</name>
    <message>
        <source>Copy the Content &amp;Snippet</source>
        <translation>复制游戏内容代码段(&amp;S)</translation>
    </message>
    <message>
        <source>Item or NPC</source>
        <translation>物品或 NPC</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Wind-up</source>
        <translation>前摇</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Copy snippet</source>
        <translation>复制代码段</translation>
    </message>
    <message>
        <source>The state that the game is in</source>
        <translation>游戏当前所处的状态</translation>
    </message>
    <message>
        <source>An attack is being wound up, which overrides any state</source>
        <translation>正处于攻击前摇，优先于任何状态</translation>
    </message>
    <message>
        <source>What is drawn</source>
        <translation>绘制的内容</translation>
    </message>
    <message>
        <source>Judge this cell as</source>
        <translation>将此单元格视为</translation>
    </message>
    <message>
        <source>None of these states draws “%1”.</source>
        <translation>这些状态都不会绘制“%1”。</translation>
    </message>
    <message>
        <source>This kind has no states to map. The game draws “%1” unless it asks for a mode by name.</source>
        <translation>此类别没有可映射的状态。除非按名称请求某个模式，否则游戏会绘制“%1”。</translation>
    </message>
    <message>
        <source>“%1” draws “%2”. %3</source>
        <translation>“%1”绘制“%2”。%3</translation>
    </message>
    <message>
        <source>The item or NPC that maps states to modes</source>
        <translation>将状态对应到模式的物品或 NPC</translation>
    </message>
</context>
<context>
    <name>skinsmith::StateWheelView</name>
    <message>
        <source>State wheel</source>
        <translation>状态轮盘</translation>
    </message>
</context>
<context>
    <name>skinsmith::StoryBar</name>
    <message>
        <source>Play the Story</source>
        <translation>播放故事</translation>
    </message>
    <message>
        <source>Add a Beat</source>
        <translation>添加情节</translation>
    </message>
    <message>
        <source>All Nine States</source>
        <translation>全部九种状态</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>The beat’s clip</source>
        <translation>情节的片段</translation>
    </message>
    <message>
        <source>The beat’s prop</source>
        <translation>情节的道具</translation>
    </message>
    <message>
        <source>The beat’s length</source>
        <translation>情节的时长</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>The beat’s status line</source>
        <translation>情节的状态行</translation>
    </message>
    <message>
        <source>Status line</source>
        <translation>状态行</translation>
    </message>
    <message>
        <source>Usual prop</source>
        <translation>默认道具</translation>
    </message>
    <message>
        <source>No prop</source>
        <translation>无道具</translation>
    </message>
    <message>
        <source>Remove the Beat</source>
        <translation>移除情节</translation>
    </message>
    <message>
        <source>Move the Beat Earlier</source>
        <translation>前移情节</translation>
    </message>
    <message>
        <source>Move the Beat Later</source>
        <translation>后移情节</translation>
    </message>
</context>
<context>
    <name>skinsmith::StoryStrip</name>
    <message>
        <source>Story</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Add beats to play several clips in turn.</source>
        <translation>添加情节即可依次播放多个片段。</translation>
    </message>
</context>
<context>
    <name>skinsmith::StripCutsView</name>
    <message>
        <source>Cuts between the poses</source>
        <translation>姿势之间的切分线</translation>
    </message>
    <message>
        <source>Drag a cut. Double-click to add one, and right-click to remove one.
Click what is boxed to bring it back, and a gap to clear or keep it.</source>
        <translation>可拖动切分线。双击添加，右键单击移除。
单击框出的内容可将其恢复，单击空隙可清除或保留它。</translation>
    </message>
</context>
<context>
    <name>skinsmith::SwatchGrid</name>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
</context>
<context>
    <name>skinsmith::TerminalInspector</name>
    <message>
        <source>Plan mode</source>
        <translation>计划模式</translation>
    </message>
    <message>
        <source>Light terminal</source>
        <translation>浅色终端</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Context used</source>
        <translation>上下文用量</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Mouth check</source>
        <translation>嘴部检查</translation>
    </message>
    <message>
        <source>Unmark the mouth</source>
        <translation>取消嘴部标记</translation>
    </message>
    <message>
        <source>Blue is what talking changes; red is not the mouth. Drag on the picture to mark the mouth.</source>
        <translation>蓝色是说话时改变的像素；红色表示不属于嘴部。在图片上拖动可标记嘴部。</translation>
    </message>
</context>
<context>
    <name>skinsmith::TerminalView</name>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>%1 · %2% used</source>
        <translation>%1 · 已用 %2%</translation>
    </message>
    <message>
        <source>&gt; ship it_</source>
        <translation>&gt; 发布吧_</translation>
    </message>
    <message>
        <source>&gt; fix the failing test

• Read src/forge.cpp
• Edited src/forge.cpp (+4 −1)
• Ran the tests: 41 passed</source>
        <translation>&gt; 修复失败的测试

• 已读取 src/forge.cpp
• 已编辑 src/forge.cpp (+4 −1)
• 已运行测试：41 项通过</translation>
    </message>
</context>
<context>
    <name>skinsmith::Timeline</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>%1, played %2× slower</source>
        <translation>%1，以 %2 倍时长慢放</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
</context>
<context>
    <name>skinsmith::ToolActions</name>
    <message>
        <source>Smaller Brush</source>
        <translation>缩小笔刷</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>放大笔刷</translation>
    </message>
    <message>
        <source>Swap the Two Colours</source>
        <translation>交换前景色和背景色</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下对称</translation>
    </message>
    <message>
        <source>Wrap Round the Edges</source>
        <translation>边缘环绕</translation>
    </message>
    <message>
        <source>Playing Preview</source>
        <translation>动画预览</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>抓手</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Soft Brush</source>
        <translation>柔边画笔</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Replace a Colour</source>
        <translation>替换颜色</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Marquee</source>
        <translation>选框</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>魔棒</translation>
    </message>
    <message>
        <source>Paint Behind</source>
        <translation>画在后面</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Paint on All the Selected Frames</source>
        <translation>在所有选定帧上绘制</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>变形</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>修复画笔</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>仿制</translation>
    </message>
    <message>
        <source>Elliptical Marquee</source>
        <translation>椭圆选框</translation>
    </message>
    <message>
        <source>Polygon Lasso</source>
        <translation>多边形套索</translation>
    </message>
</context>
<context>
    <name>skinsmith::Tr</name>
    <message>
        <source>Its frames have over %1 megapixels, which is the limit.</source>
        <translation>各帧合计超过 %1 百万像素的上限。</translation>
    </message>
    <message>
        <source>Frame %1 is damaged and does not decode. Export it again.</source>
        <translation>第 %1 帧已损坏，无法解码。请重新导出。</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>%1 plays.</source>
        <translation>播放 %1。</translation>
    </message>
    <message>
        <source>%1 is missing, so %2 plays.</source>
        <translation>缺少 %1，因此播放 %2。</translation>
    </message>
    <message>
        <source>%1 are missing, so %2 plays.</source>
        <translation>缺少 %1，因此播放 %2。</translation>
    </message>
    <message>
        <source>Acts out “%1”.</source>
        <translation>表现“%1”。</translation>
    </message>
    <message>
        <source>First draw one whole figure at rest, turned three-quarters toward the right. Every frame is this same character, in the same colours and at the same size.</source>
        <translation>先画一个待机的全身像，呈四分之三侧面朝右。每一帧都是这同一个角色，颜色和大小保持一致。</translation>
    </message>
    <message>
        <source>Give it a bold outline and large shapes. Any emblem is on its chest.</source>
        <translation>使用粗轮廓和大块形状。如有徽记，应位于胸前。</translation>
    </message>
    <message>
        <source>Use a transparent background, or one flat colour that the character has nowhere, such as magenta #FF00FF.</source>
        <translation>使用透明背景，或角色身上没有的一种纯色，例如品红 #FF00FF。</translation>
    </message>
    <message>
        <source>A frame ends up %1 px.</source>
        <translation>每帧的最终尺寸为 %1 px。</translation>
    </message>
    <message>
        <source>All art stays within x %1–%2 and y %3–%4.</source>
        <translation>所有图稿须位于 x %1–%2、y %3–%4 范围内。</translation>
    </message>
    <message>
        <source>The feet stand on y = %1, centred on x = %2. At rest the figure is %3–%4 px tall.</source>
        <translation>双脚站在 y = %1 上，以 x = %2 为中心。待机时角色高 %3–%4 px。</translation>
    </message>
    <message>
        <source>Draw each row as one image, with its poses from left to right, apart from each other and on one ground line. It may be larger than the frames: importing scales it.</source>
        <translation>每行画成一张图像，各姿势从左到右排列，互不接触，并位于同一条地面线上。可以画得比帧大：导入时会缩放。</translation>
    </message>
    <message>
        <source>Leave out shadows, floors, sparkles, speed lines, frame numbers and the guide’s own lines.</source>
        <translation>不要画阴影、地面、闪光、速度线、帧序号以及参考图自带的线条。</translation>
    </message>
    <message>
        <source>The character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message numerus="yes">
        <source>%1: exactly %n frame(s)</source>
        <translation>
            <numerusform>%1：正好 %n 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>The feet stay in one place.</source>
        <translation>双脚保持在原位。</translation>
    </message>
    <message>
        <source>It loops in %1 ms, so the last frame leads back to the first. Name the image %2.png.</source>
        <translation>每 %1 ms 循环一次，因此最后一帧要能接回第一帧。将图像命名为 %2.png。</translation>
    </message>
    <message>
        <source>The layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Pixel art of %1×%2 px a frame, with all frames side by side in one row of a PNG, and at most %3 of them.</source>
        <translation>每帧 %1×%2 px 的像素画，所有帧在一张 PNG 中并排成一行，最多 %3 帧。</translation>
    </message>
    <message>
        <source>Each pixel is solid or clear. A terminal draws two pixels to a character, so use few colours and a large face.</source>
        <translation>每个像素要么不透明，要么全透明。终端用一个字符显示两个像素，因此颜色要少，脸要大。</translation>
    </message>
    <message>
        <source>It must read on both a dark and a light terminal.</source>
        <translation>在深色和浅色终端上都须清晰可辨。</translation>
    </message>
    <message>
        <source>Talking changes at most %1 pixels, within %2.</source>
        <translation>说话时最多改变 %1 个像素，范围不超过 %2。</translation>
    </message>
    <message>
        <source>It may also be drawn more and more tired, as %1.</source>
        <translation>还可以画出逐渐疲惫的样子，命名为 %1。</translation>
    </message>
    <message>
        <source>An even texture that fills the cell and wraps on all four sides, with no feature in the middle.</source>
        <translation>铺满单元格的均匀纹理，四边均可无缝拼接，中央没有突出特征。</translation>
    </message>
    <message>
        <source>Something to gather: whole, being worked, and used up, each in the same spot.</source>
        <translation>可采集的东西：完好、采集中和已耗尽，各状态位置相同。</translation>
    </message>
    <message>
        <source>Something that holds items, with an outline that tells it from the ground.</source>
        <translation>可存放物品的东西，轮廓要能与地面区分。</translation>
    </message>
    <message>
        <source>One creature that faces the front in every mode, at one size. Its wind-up must read as danger at a glance.</source>
        <translation>一个生物，在所有模式中都面朝正前方且大小一致。其前摇须让人一眼看出危险。</translation>
    </message>
    <message>
        <source>One object, as large as the margin allows.</source>
        <translation>一个物体，在边距允许的范围内尽量画大。</translation>
    </message>
    <message>
        <source>A roof or a wall as seen from above, which meets its neighbours at the cell’s edges.</source>
        <translation>俯视的屋顶或墙壁，在单元格边缘与相邻部分衔接。</translation>
    </message>
    <message>
        <source>Anything else that is drawn on the map.</source>
        <translation>地图上绘制的其他任何东西。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Each frame is a square PNG of its own, of %1 px; usually %2.</source>
        <translation>每帧是一张单独的正方形 PNG，边长为 %1 px；通常为 %2。</translation>
    </message>
    <message>
        <source>Draw these modes: %1.</source>
        <translation>请绘制这些模式：%1。</translation>
    </message>
    <message>
        <source>The background is transparent. It stands at the bottom centre, with a margin at the top and the sides.</source>
        <translation>背景透明。主体立于底部中央，顶部和两侧留有边距。</translation>
    </message>
    <message>
        <source>The game may ask for these states; one without a mode of its own borrows another: %1.</source>
        <translation>游戏可能请求以下状态，没有专属模式的状态会借用其他模式：%1。</translation>
    </message>
    <message>
        <source>%1 (%2). For one, %3</source>
        <translation>%1（%2）。例如：%3</translation>
    </message>
    <message>
        <source>A reviewer on %1 frame %2: %3</source>
        <translation>审阅者对 %1 第 %2 帧的意见：%3</translation>
    </message>
    <message>
        <source>What was wrong with the last try</source>
        <translation>上一稿的问题</translation>
    </message>
    <message>
        <source>The rules found nothing.</source>
        <translation>规则未发现任何问题。</translation>
    </message>
    <message>
        <source>A kind, and a contract for sprites, go with the format flatland and no other.</source>
        <translation>类别和精灵规范只能与 flatland 格式搭配使用。</translation>
    </message>
    <message>
        <source>There is no clip “%1”. The clips are: %2.</source>
        <translation>没有片段“%1”。现有片段：%2。</translation>
    </message>
    <message>
        <source>Brief: %1</source>
        <translation>绘制说明：%1</translation>
    </message>
    <message>
        <source>What a reviewer will check</source>
        <translation>审阅者将检查的内容</translation>
    </message>
    <message>
        <source>“%1” %2, so it was not opened. Keep sheets inside the catalog.</source>
        <translation>“%1”%2，因此未打开。请将精灵表放在目录库内。</translation>
    </message>
    <message>
        <source>There is no file “%1”. Add it, or remove the entry.</source>
        <translation>文件“%1”不存在。请添加该文件，或移除此条目。</translation>
    </message>
    <message>
        <source>The entry’s id is “%1”, but %2 calls itself “%3”. Make them the same.</source>
        <translation>条目的 ID 是“%1”，但 %2 自身的 ID 是“%3”。请改为一致。</translation>
    </message>
    <message>
        <source>“%1” is already listed on line %2. Keep one entry.</source>
        <translation>“%1”已在第 %2 行列出。请只保留一个条目。</translation>
    </message>
    <message>
        <source>%1 is already listed under another id. Keep one entry.</source>
        <translation>%1 已用另一个 ID 列出。请只保留一个条目。</translation>
    </message>
    <message>
        <source>The manifest does not list this sheet, so the game never loads it. Add an entry for it.</source>
        <translation>清单未列出此精灵表，因此游戏不会加载它。请为其添加条目。</translation>
    </message>
    <message>
        <source>No sheet uses this picture.</source>
        <translation>没有精灵表使用此图片。</translation>
    </message>
    <message>
        <source>Not written: the file has errors, and what could not be read would be lost. Mend them in a text editor first.</source>
        <translation>未写入：文件有错误，无法读取的内容将会丢失。请先在文本编辑器中修正。</translation>
    </message>
    <message>
        <source>Not written: this manifest has no list of “sheets”.</source>
        <translation>未写入：此清单没有“sheets”列表。</translation>
    </message>
    <message>
        <source>The folder holds too many files to search. Name the one with the item and NPC YAML.</source>
        <translation>此文件夹中的文件太多，无法搜索。请指定存放物品和 NPC YAML 的文件夹。</translation>
    </message>
    <message>
        <source>Cells of %1 px are not a size that the game takes. Choose one of %2.</source>
        <translation>游戏不支持 %1 px 的单元格。请选择 %2 之一。</translation>
    </message>
    <message>
        <source>The image is %1, which does not divide into cells of %2 px.</source>
        <translation>图像尺寸为 %1，无法等分为 %2 px 的单元格。</translation>
    </message>
    <message numerus="yes">
        <source>It has %n row(s) of %1 px. Name a mode for each, or one for all.</source>
        <translation>
            <numerusform>图像有 %n 行，每行 %1 px。请为每行指定一个模式，或为所有行指定同一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be a sheet’s id. Use a-z, 0-9, “_”, “.” and “-”, as in npc.goblin.</source>
        <translation>“%1”不能用作精灵表的 ID。请使用 a-z、0-9、“_”、“.”和“-”，例如 npc.goblin。</translation>
    </message>
    <message>
        <source>A sheet’s file is named after its id, so this cannot be “%1”.</source>
        <translation>精灵表的文件以其 ID 命名，因此不能是“%1”。</translation>
    </message>
    <message>
        <source>Each mode needs a name of its own, from a-z, 0-9, “_”, “.” and “-”.</source>
        <translation>每个模式都需要唯一的名称，由 a-z、0-9、“_”、“.”和“-”组成。</translation>
    </message>
    <message>
        <source>This sheet is there already. Choose another id.</source>
        <translation>此精灵表已存在。请选择其他 ID。</translation>
    </message>
    <message>
        <source>The id “%1” does not say what kind of sheet it is. Choose one of %2.</source>
        <translation>无法从 ID“%1”判断精灵表的类别。请选择 %2 之一。</translation>
    </message>
    <message>
        <source>The mode “%1” has art already.</source>
        <translation>模式“%1”已有图稿。</translation>
    </message>
    <message>
        <source>There is a picture here already.</source>
        <translation>此处已有图片。</translation>
    </message>
    <message>
        <source>There is another file here already.</source>
        <translation>此处已有其他文件。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cell(s) of %2, starting with %3</source>
        <translation>
            <numerusform>%1：%n 个 %2 的单元格，从 %3 开始</numerusform>
        </translation>
    </message>
    <message>
        <source>The entries for these are gone, with any keys and comments in them. The files stay: %1</source>
        <translation>以下各项的条目已移除，其中的键和注释也一并删除。文件仍保留：%1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>The sheet’s cells are %1 px, not %2.</source>
        <translation>此精灵表的单元格为 %1 px，而不是 %2。</translation>
    </message>
    <message>
        <source>There is no art to put in it.</source>
        <translation>没有可放入的图稿。</translation>
    </message>
    <message>
        <source>The art is %1 px across, and a cell is %2.</source>
        <translation>图稿宽 %1 px，而单元格为 %2。</translation>
    </message>
    <message>
        <source>a number of frames a second, above 0</source>
        <translation>大于 0 的每秒帧数</translation>
    </message>
    <message>
        <source>“%1” is empty, so there is nothing to draw.</source>
        <translation>“%1”为空，没有可绘制的内容。</translation>
    </message>
    <message>
        <source>The mode “%1” is repeated. Keep one.</source>
        <translation>模式“%1”重复。请只保留一个。</translation>
    </message>
    <message>
        <source>“%1” %2, so it was not opened. Keep cells inside the catalog.</source>
        <translation>“%1”%2，因此未打开。请将单元格放在目录库内。</translation>
    </message>
    <message>
        <source>With this cell the sheet is over the limit of 64 megapixels, so it and the rest were not read.</source>
        <translation>加上此单元格后，精灵表超过 6400 万像素的上限，因此未读取它及其后的单元格。</translation>
    </message>
    <message>
        <source>The sheet has a mode named “%1”.</source>
        <translation>精灵表有名为“%1”的模式。</translation>
    </message>
    <message>
        <source>“%1” counts as “%2”.</source>
        <translation>“%1”视为“%2”。</translation>
    </message>
    <message>
        <source>“%1” is the default for “%2”.</source>
        <translation>“%1”是“%2”的默认值。</translation>
    </message>
    <message>
        <source>“%1” is another name for “%2”.</source>
        <translation>“%1”是“%2”的别名。</translation>
    </message>
    <message>
        <source>No mode matches “%1”, so the sheet’s first mode is drawn.</source>
        <translation>没有与“%1”对应的模式，因此绘制精灵表的第一个模式。</translation>
    </message>
    <message>
        <source>%1:%2 maps “%3” to “%4”.</source>
        <translation>%1:%2 将“%3”映射到“%4”。</translation>
    </message>
    <message>
        <source>That is not a mode, so it is ignored.</source>
        <translation>这不是有效的模式，因此被跳过。</translation>
    </message>
    <message>
        <source>A wind-up makes the key “telegraph”.</source>
        <translation>前摇时，键变为“telegraph”。</translation>
    </message>
    <message>
        <source>its canvas has another size</source>
        <translation>画布尺寸不同</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) changed</source>
        <translation>
            <numerusform>%Ln 个像素已更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the hidden RGB of %Ln pixel(s) changed</source>
        <translation>
            <numerusform>%Ln 个像素的隐藏 RGB 已更改</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ms, was %2 ms</source>
        <translation>%1 ms，原为 %2 ms</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>“%1”, was “%2”</source>
        <translation>“%1”，原为“%2”</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) changed</source>
        <translation>
            <numerusform>更改了 %n 帧</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) added</source>
        <translation>
            <numerusform>添加了 %n 帧</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) removed</source>
        <translation>
            <numerusform>移除了 %n 帧</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n timing(s) changed</source>
        <translation>
            <numerusform>更改了 %n 处时序</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) changed</source>
        <translation>
            <numerusform>更改了 %n 项设置</numerusform>
        </translation>
    </message>
    <message>
        <source>The frames and timings are the same</source>
        <translation>帧和时序均相同</translation>
    </message>
    <message>
        <source>Before, after and difference: blue was added, orange removed, pink changed.</source>
        <translation>更改前、更改后及差异：蓝色为添加，橙色为移除，粉色为更改。</translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>这里只显示前 %1 个。</translation>
    </message>
    <message>
        <source>git could not be started. Is it installed?</source>
        <translation>无法启动 git。是否已安装？</translation>
    </message>
    <message>
        <source>git says: %1</source>
        <translation>git 提示：%1</translation>
    </message>
    <message>
        <source>It could not be taken out of git.</source>
        <translation>无法从 git 中取出。</translation>
    </message>
    <message>
        <source>A sample is not in git.</source>
        <translation>示例不在 git 中。</translation>
    </message>
    <message>
        <source>It is not in git’s %1.</source>
        <translation>git 的 %1 中没有此项。</translation>
    </message>
    <message>
        <source>must list from 1 to %1 durations</source>
        <translation>必须列出 1 到 %1 个时长</translation>
    </message>
    <message>
        <source>is empty, or another clip has it</source>
        <translation>为空，或已被其他片段使用</translation>
    </message>
    <message>
        <source>must list at least one clip</source>
        <translation>必须至少列出一个片段</translation>
    </message>
    <message>
        <source>describes an image of more than %1 px a side</source>
        <translation>所描述的图像边长超过 %1 px</translation>
    </message>
    <message>
        <source>must list the lower end first</source>
        <translation>必须先列出下限</translation>
    </message>
    <message>
        <source>must lie within the cell</source>
        <translation>必须位于单元格内</translation>
    </message>
    <message>
        <source>must list at least one size</source>
        <translation>必须至少列出一个尺寸</translation>
    </message>
    <message>
        <source>needs a text, since its id is not one of Skinsmith’s</source>
        <translation>需要提供文本，因为其 ID 不是 Skinsmith 内置的</translation>
    </message>
    <message>
        <source>is already in the checklist</source>
        <translation>已在检查表中</translation>
    </message>
    <message>
        <source>is always an error, because what cannot be read cannot pass</source>
        <translation>始终是错误，因为无法读取的内容不可能通过</translation>
    </message>
    <message>
        <source>is not a rule. “skinsmith-cli rules” lists them</source>
        <translation>不是有效的规则。可用“skinsmith-cli rules”列出所有规则</translation>
    </message>
    <message>
        <source>“%1” is neither a contract file nor a built-in contract (%2).</source>
        <translation>“%1”既不是规范文件，也不是内置规范（%2）。</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>文本“%1”</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a set of keys</source>
        <translation>一组键</translation>
    </message>
    <message>
        <source>is repeated</source>
        <translation>重复出现</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数字</translation>
    </message>
    <message>
        <source>must be a list of two numbers</source>
        <translation>必须是包含两个数字的列表</translation>
    </message>
    <message>
        <source>is not a known key. The keys here are %1</source>
        <translation>不是已知的键。此处可用的键有 %1</translation>
    </message>
    <message>
        <source>is newer than this Skinsmith, which reads up to version %1</source>
        <translation>过新，当前 Skinsmith 最高只能读取版本 %1</translation>
    </message>
    <message>
        <source>The file %1.</source>
        <translation>该文件%1。</translation>
    </message>
    <message>
        <source>“%1” %2.</source>
        <translation>“%1”%2。</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>必须是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>must list x, y, width and height</source>
        <translation>必须列出 x、y、宽度和高度</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>the text is not UTF-8. Save the file as UTF-8</source>
        <translation>文本不是 UTF-8 编码。请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>JSON has no comments. Remove this one</source>
        <translation>JSON 不支持注释。请删除此注释</translation>
    </message>
    <message>
        <source>a comma follows the last entry. Remove it</source>
        <translation>最后一项后面有逗号。请将其删除</translation>
    </message>
    <message>
        <source>there is a NUL byte. Remove it</source>
        <translation>存在 NUL 字节。请将其删除</translation>
    </message>
    <message>
        <source>Not valid JSON at line %1, column %2: %3.</source>
        <translation>第 %1 行第 %2 列不是有效的 JSON：%3。</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep, which is the limit.</source>
        <translation>文件的嵌套深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>An alias contains itself, so the file has no end.</source>
        <translation>某个别名包含其自身，导致文件无限展开。</translation>
    </message>
    <message>
        <source>With its aliases expanded the file is over the limit of %1 MB.</source>
        <translation>展开别名后，文件超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation>键必须是纯文本。</translation>
    </message>
    <message>
        <source>Not valid YAML at line %1, column %2: %3.</source>
        <translation>第 %1 行第 %2 列不是有效的 YAML：%3。</translation>
    </message>
    <message>
        <source>Not written: the change would disturb another part of the file, as an alias or a block of text can. Make it in a text editor.</source>
        <translation>未写入：此更改会影响文件的其他部分（别名或文本块可能导致这种情况）。请在文本编辑器中修改。</translation>
    </message>
    <message>
        <source>The catalog has too many cells for one picture. Name one sheet’s YAML.</source>
        <translation>目录库的单元格太多，无法放入一张图片。请指定其中一个精灵表的 YAML。</translation>
    </message>
    <message>
        <source>Flatland3 catalog</source>
        <translation>Flatland3 目录库</translation>
    </message>
    <message>
        <source>of no known kind</source>
        <translation>类别未知</translation>
    </message>
    <message>
        <source>Flatland3 player atlas</source>
        <translation>Flatland3 玩家图集</translation>
    </message>
    <message>
        <source>Flatland3 cell, %1</source>
        <translation>Flatland3 单元格，%1</translation>
    </message>
    <message>
        <source>Flatland3 sheet, %1</source>
        <translation>Flatland3 精灵表，%1</translation>
    </message>
    <message>
        <source>Atlas, version 2</source>
        <translation>图集，版本 2</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Pet, version 2</source>
        <translation>宠物，版本 2</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>宠物</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>皮肤包</translation>
    </message>
    <message>
        <source>Strips, read by their names</source>
        <translation>帧条，按名称识别</translation>
    </message>
    <message>
        <source>Avatar, in half blocks</source>
        <translation>头像，半块字符模式</translation>
    </message>
    <message>
        <source>Avatar, as an image</source>
        <translation>头像，图像模式</translation>
    </message>
    <message>
        <source>Standalone image</source>
        <translation>独立图像</translation>
    </message>
    <message>
        <source>%1, %2, lossy %3</source>
        <translation>%1，%2，有损 %3</translation>
    </message>
    <message>
        <source>%1, %2, lossless %3</source>
        <translation>%1，%2，无损 %3</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订号</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>精灵表</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>其他键</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>规范</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s), %1 s</source>
        <translation>
            <numerusform>%n 帧，%1 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>once, %1</source>
        <translation>播放一次，%1</translation>
    </message>
    <message>
        <source>hold, %1</source>
        <translation>停在末帧，%1</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1（暂定）</translation>
    </message>
    <message>
        <source>%1 of %2, declared</source>
        <translation>%1/%2，已声明</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1; lacks %2</source>
        <translation>%1；缺少 %2</translation>
    </message>
    <message>
        <source>It has no frames.</source>
        <translation>没有任何帧。</translation>
    </message>
    <message>
        <source>This recovery file is damaged.</source>
        <translation>此恢复文件已损坏。</translation>
    </message>
    <message>
        <source>This recovery file is from a newer Skinsmith.</source>
        <translation>此恢复文件来自更新版本的 Skinsmith。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>This cell’s file could not be read, so it cannot be drawn on. Restore the file, or delete the frame.</source>
        <translation>此单元格的文件无法读取，因此不能在上面绘制。请恢复该文件，或删除此帧。</translation>
    </message>
    <message>
        <source>A mode’s name has only a-z, 0-9, “_”, “.” and “-”.</source>
        <translation>模式名称只能包含 a-z、0-9、“_”、“.”和“-”。</translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation>片段需要名称。</translation>
    </message>
    <message>
        <source>A variant needs a name, such as v01.</source>
        <translation>变体需要名称，例如 v01。</translation>
    </message>
    <message>
        <source>“%1” keeps its name. Add a clip from its frames instead.</source>
        <translation>“%1”不能重命名。请改用它的帧添加新片段。</translation>
    </message>
    <message>
        <source>There is a “%1” already.</source>
        <translation>“%1”已存在。</translation>
    </message>
    <message>
        <source>Change the clip</source>
        <translation>更改片段</translation>
    </message>
    <message>
        <source>Add a clip</source>
        <translation>添加片段</translation>
    </message>
    <message>
        <source>The skin needs “%1” to rest in.</source>
        <translation>皮肤需要“%1”作为待机片段。</translation>
    </message>
    <message>
        <source>Change the details</source>
        <translation>更改详细信息</translation>
    </message>
    <message>
        <source>The skin needs a clip that runs right and one that runs left.</source>
        <translation>皮肤需要一个向右跑的片段和一个向左跑的片段。</translation>
    </message>
    <message>
        <source>“%1” has %2 frames and “%3” has %4. Give them the same number first.</source>
        <translation>“%1”有 %2 帧，而“%3”有 %4 帧。请先使两者帧数相同。</translation>
    </message>
    <message>
        <source>A GIMP palette starts with the line “GIMP Palette”.</source>
        <translation>GIMP 调色板的首行须为“GIMP Palette”。</translation>
    </message>
    <message>
        <source>A colour is %1 numbers from 0 to 255.</source>
        <translation>一种颜色由 %1 个 0 到 255 之间的数字组成。</translation>
    </message>
    <message>
        <source>A palette has from 1 to %1 colours, and this has %2.</source>
        <translation>调色板可包含 1 到 %1 种颜色，而此调色板有 %2 种。</translation>
    </message>
    <message>
        <source>The sheet is full: it holds at most %1 frames, and %2 px a side.</source>
        <translation>精灵表已满：最多容纳 %1 帧，边长最大 %2 px。</translation>
    </message>
    <message>
        <source>Another program has changed this file since it was read.</source>
        <translation>此文件在读取后已被其他程序更改。</translation>
    </message>
    <message>
        <source>A sample cannot be changed. Save a copy of it.</source>
        <translation>示例不能修改。请另存一份副本。</translation>
    </message>
    <message>
        <source>A skin in a zip cannot be changed there. Save a copy of it.</source>
        <translation>无法直接修改 zip 中的皮肤。请保存一份副本。</translation>
    </message>
    <message>
        <source>%1 is animated, and saving over it would lose its other frames. Save a copy.</source>
        <translation>%1 是动图，覆盖保存会丢失其他帧。请另存一份副本。</translation>
    </message>
    <message>
        <source>%1 is not a PNG or WebP, so it cannot keep these pixels. Save a copy.</source>
        <translation>%1 不是 PNG 或 WebP，无法保留这些像素。请另存一份副本。</translation>
    </message>
    <message>
        <source>Not written: end the name in .png or .webp.</source>
        <translation>未写入：文件名须以 .png 或 .webp 结尾。</translation>
    </message>
    <message>
        <source>Not written: this file is in the way. Choose another folder.</source>
        <translation>未写入：目标位置已被此文件占用。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>An atlas’s name ends in .png or .webp; anything else is a folder.</source>
        <translation>图集的名称以 .png 或 .webp 结尾；其他格式均为文件夹。</translation>
    </message>
    <message>
        <source>There is something here already.</source>
        <translation>此处已有内容。</translation>
    </message>
    <message>
        <source>Move frames</source>
        <translation>移动帧</translation>
    </message>
    <message>
        <source>A clip needs at least one frame. Remove the clip instead.</source>
        <translation>片段至少需要一帧。请改为移除该片段。</translation>
    </message>
    <message>
        <source>Change the timing</source>
        <translation>更改时序</translation>
    </message>
    <message>
        <source>Not written: “%1” %2.</source>
        <translation>未写入：“%1”%2。</translation>
    </message>
    <message>
        <source>Not written: the file is read-only.</source>
        <translation>未写入：文件为只读。</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark. Save it as UTF-8 without one.</source>
        <translation>文件以字节顺序标记（BOM）开头。请保存为不带 BOM 的 UTF-8。</translation>
    </message>
    <message>
        <source>The manifest must be a set of keys in { }, not %1.</source>
        <translation>清单必须是用 { } 括起的一组键，而不是 %1。</translation>
    </message>
    <message>
        <source>The file must be a set of keys, not %1.</source>
        <translation>文件必须是一组键，而不是 %1。</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation>“%1”必须是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>“%1” is repeated. Keep one.</source>
        <translation>“%1”重复。请只保留一个。</translation>
    </message>
    <message>
        <source>“%1” is missing or empty.</source>
        <translation>“%1”缺失或为空。</translation>
    </message>
    <message>
        <source>“%1” is missing or empty. Write it out: a runtime may not follow “&lt;&lt;”.</source>
        <translation>“%1”缺失或为空。请明确写出：运行时可能不会解析“&lt;&lt;”。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a whole number from 0 to 4294967295</source>
        <translation>0 到 4294967295 之间的整数</translation>
    </message>
    <message>
        <source>written as the whole number %1</source>
        <translation>整数形式的 %1</translation>
    </message>
    <message>
        <source>“frame.anchor” must list two numbers, x and y.</source>
        <translation>“frame.anchor”必须列出 x 和 y 两个数字。</translation>
    </message>
    <message>
        <source>“%1durationsMs” is empty. List one for each frame.</source>
        <translation>“%1durationsMs”为空。请为每帧列出一个时长。</translation>
    </message>
    <message>
        <source>“%1” must have a name and list at least one variant.</source>
        <translation>“%1”必须有名称，并至少列出一个变体。</translation>
    </message>
    <message>
        <source>“%1” has the variant “%2” twice. Rename one.</source>
        <translation>“%1”中的变体“%2”出现了两次。请重命名其中一个。</translation>
    </message>
    <message>
        <source>“actions” is empty. Add at least one.</source>
        <translation>“actions”为空。请至少添加一个动作。</translation>
    </message>
    <message>
        <source>There are over %1 strips, which is the limit.</source>
        <translation>帧条数量超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>名称列表</translation>
    </message>
    <message>
        <source>“%1”, the newest that this Skinsmith reads</source>
        <translation>“%1”（当前 Skinsmith 能读取的最新版本）</translation>
    </message>
    <message>
        <source>The strip’s path “%1” %2, so it was not opened. Put the strip in the package and name it from there.</source>
        <translation>帧条路径“%1”%2，因此未打开。请将帧条放入皮肤包，并使用包内的相对路径。</translation>
    </message>
    <message>
        <source>Together the strips have over %1 megapixels, which is the limit.</source>
        <translation>所有帧条合计超过 %1 百万像素的上限。</translation>
    </message>
    <message>
        <source>Its “schema” is not “%1”, and no image beside it is named after an action, as idle.png would be.</source>
        <translation>其“schema”不是“%1”，旁边也没有以动作命名的图像（如 idle.png）。</translation>
    </message>
    <message>
        <source>1 or 2</source>
        <translation>1 或 2</translation>
    </message>
    <message>
        <source>“frame.%1” is missing. A frame block needs width, height, columns and rows.</source>
        <translation>缺少“frame.%1”。frame 块需要 width、height、columns 和 rows。</translation>
    </message>
    <message>
        <source>The sheet’s path “%1” %2, so it was not opened. Put the sheet in the pet’s folder and name it from there.</source>
        <translation>精灵表路径“%1”%2，因此未打开。请将精灵表放入宠物文件夹，并使用文件夹内的相对路径。</translation>
    </message>
    <message>
        <source>There is a “%1”: name that one in the manifest.</source>
        <translation>存在“%1”：请在清单中指定该文件。</translation>
    </message>
    <message>
        <source>The zip holds no manifest, PNG or WebP.</source>
        <translation>该 zip 中没有清单、PNG 或 WebP。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有此文件或文件夹。</translation>
    </message>
    <message>
        <source>This is a sidecar. Open the image or manifest beside it.</source>
        <translation>这是附属文件。请打开它旁边的图像或清单。</translation>
    </message>
    <message>
        <source>The folder holds no manifest, PNG or WebP.</source>
        <translation>此文件夹中没有清单、PNG 或 WebP。</translation>
    </message>
    <message>
        <source>The folder holds %1 skins. Choose one, such as %2.</source>
        <translation>此文件夹中有 %1 个皮肤。请选择一个，例如 %2。</translation>
    </message>
    <message>
        <source>This is a web page, not an image. Download the raw file instead.</source>
        <translation>这是网页，不是图像。请下载原始文件。</translation>
    </message>
    <message>
        <source>This is not an image that Skinsmith reads. Save it as PNG or WebP.</source>
        <translation>Skinsmith 无法读取此类图像。请将其保存为 PNG 或 WebP。</translation>
    </message>
    <message>
        <source>Its header declares %1×%2 pixels; the limit is %3 a side and %4 megapixels.</source>
        <translation>文件头声明的尺寸为 %1×%2 像素；上限为边长 %3、总计 %4 百万像素。</translation>
    </message>
    <message>
        <source>The %1 file is truncated: it breaks off after %2 bytes. Download or export it again.</source>
        <translation>此 %1 文件不完整：在 %2 字节后中断。请重新下载或导出。</translation>
    </message>
    <message>
        <source>The %1 data is damaged and does not decode. Export it again.</source>
        <translation>%1 数据已损坏，无法解码。请重新导出。</translation>
    </message>
    <message>
        <source>Not written: the picture could not be encoded.</source>
        <translation>未写入：无法对图片编码。</translation>
    </message>
    <message>
        <source>The Aseprite file is truncated or damaged. Save it again.</source>
        <translation>Aseprite 文件不完整或已损坏。请重新保存。</translation>
    </message>
    <message>
        <source>This is not an Aseprite file.</source>
        <translation>这不是 Aseprite 文件。</translation>
    </message>
    <message>
        <source>Its frames and layers have over %1 megapixels, which is the limit.</source>
        <translation>各帧和图层合计超过 %1 百万像素的上限。</translation>
    </message>
    <message>
        <source>The layer “%1” %2, which Skinsmith cannot draw. Flatten or hide it, or export a sheet with JSON.</source>
        <translation>图层“%1”%2，Skinsmith 无法绘制。请将其拼合或隐藏，或导出带 JSON 的精灵表。</translation>
    </message>
    <message>
        <source>has the blend mode %1</source>
        <translation>使用了混合模式 %1</translation>
    </message>
    <message>
        <source>takes the frames past %1 megapixels, which is the limit</source>
        <translation>使各帧合计超过 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>More than one source is to become “%1”.</source>
        <translation>有多个来源要导入为“%1”。</translation>
    </message>
    <message>
        <source>None of these is named after a clip of %1: %2. Say which clip each becomes; on the command line, with --clip NAME=ID.</source>
        <translation>以下各项均未按 %1 的片段命名：%2。请指定各自对应的片段；命令行中可使用 --clip NAME=ID。</translation>
    </message>
    <message>
        <source>Nothing is left of it once its background is removed.</source>
        <translation>清除背景后没有剩下任何内容。</translation>
    </message>
    <message>
        <source>Its background is neither transparent nor one colour, so no pose can be found. Name the key colour.</source>
        <translation>背景既非透明也非纯色，因此找不到姿势。请指定抠像色。</translation>
    </message>
    <message>
        <source>Its background is not %1. Name another key colour, or let Skinsmith detect it.</source>
        <translation>背景不是 %1。请指定其他抠像色，或使用自动检测。</translation>
    </message>
    <message>
        <source>%1, keyed on %2</source>
        <translation>%1，抠像色为 %2</translation>
    </message>
    <message>
        <source>“%1” is not a clip of %2. It was added as an action of its own.</source>
        <translation>“%1”不是 %2 的片段，已作为独立动作添加。</translation>
    </message>
    <message>
        <source>%1 is the whole of %2 mirrored, and would have played backwards. Its order was restored.</source>
        <translation>%1 是 %2 的整体镜像，会导致倒放。已恢复其帧顺序。</translation>
    </message>
    <message>
        <source>It is only %1% as large as the rest of the skin. To match it, turn on Enlarge small art (--enlarge).</source>
        <translation>其大小只有皮肤其余部分的 %1%。请启用放大小图稿以使其一致。</translation>
    </message>
    <message>
        <source>The frames have the contract’s size, and were taken as they are.</source>
        <translation>各帧已符合规范的尺寸，已按原样导入。</translation>
    </message>
    <message>
        <source>Scaled to one body size: %1.</source>
        <translation>已缩放为统一的身体大小：%1。</translation>
    </message>
    <message>
        <source>To fit its cells, it is only %1% as large as the rest of the skin.</source>
        <translation>为了放入单元格，其大小只有皮肤其余部分的 %1%。</translation>
    </message>
    <message>
        <source>The art of “%1” is %2, and a frame here is %3. Small frames are never resampled: draw it at their size.</source>
        <translation>“%1”的图稿为 %2，而此处的帧为 %3。小尺寸的帧不会重新采样：请按帧的尺寸绘制。</translation>
    </message>
    <message>
        <source>It is not cut into frames, so nothing can be imported into it.</source>
        <translation>它未切分成帧，因此无法向其中导入。</translation>
    </message>
    <message>
        <source>Wrote %1, with %2 under %3.</source>
        <translation>已写入 %1，按 %3 校验的结果：%2。</translation>
    </message>
    <message>
        <source>The image is %1, which is too small for a grid of %2.</source>
        <translation>图像尺寸为 %1，太小，无法切分为 %2 的网格。</translation>
    </message>
    <message>
        <source>The frames up to this one have over %1 megapixels, which is the limit.</source>
        <translation>到此帧为止，各帧合计已超过 %1 百万像素的上限。</translation>
    </message>
    <message>
        <source>Not read: %1</source>
        <translation>未读取：%1</translation>
    </message>
    <message>
        <source>There is no image or Aseprite file in it that can be read.</source>
        <translation>其中没有可读取的图像或 Aseprite 文件。</translation>
    </message>
    <message>
        <source>must name an Aseprite file</source>
        <translation>必须指定 Aseprite 文件</translation>
    </message>
    <message>
        <source>These tags are new, and were left out: %1. Import the file to link them.</source>
        <translation>以下标签是新增的，未导入：%1。请导入该文件以链接它们。</translation>
    </message>
    <message>
        <source>None of its linked tags is left.</source>
        <translation>已链接的标签均已不存在。</translation>
    </message>
    <message>
        <source>Import the linked source</source>
        <translation>导入链接的源文件</translation>
    </message>
    <message>
        <source>The catalog has no sheets.</source>
        <translation>目录库中没有精灵表。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2</source>
        <translation>没有精灵表“%1”。现有精灵表：%2</translation>
    </message>
    <message>
        <source>%1 It was waived, but has changed since.</source>
        <translation>%1此问题曾被豁免，但之后有改动。</translation>
    </message>
    <message>
        <source>%1 Waived: %2</source>
        <translation>%1已豁免：%2</translation>
    </message>
    <message>
        <source>%1 Waived by %2: %3</source>
        <translation>%1已由 %2 豁免：%3</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n sheet(s)</source>
        <translation>
            <numerusform>%n 个精灵表中的 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s)</source>
        <translation>
            <numerusform>%n 个片段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) in %1</source>
        <translation>
            <numerusform>%1 中的 %n 个单元格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) in %1</source>
        <translation>
            <numerusform>%1 中的 %n 帧</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln pixel(s)</source>
        <translation>
            <numerusform>%1，%Ln 个像素</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>%1 个已豁免</translation>
    </message>
    <message>
        <source>no findings</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n 个提示</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 frame %2 (%3)</source>
        <translation>%1 第 %2 帧（%3）</translation>
    </message>
    <message>
        <source>%1 frame %2</source>
        <translation>%1 第 %2 帧</translation>
    </message>
    <message>
        <source>%1 unused cell %2</source>
        <translation>%1 未用单元格 %2</translation>
    </message>
    <message>
        <source>%1 cell %2 (%3)</source>
        <translation>%1 单元格 %2（%3）</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>NPCs</source>
        <translation>NPC</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Nothing was built: no build made this file, and it cannot be set aside.</source>
        <translation>未构建任何内容：此文件不是构建生成的，且无法移至别处保留。</translation>
    </message>
    <message>
        <source>Kept %1, which no build made, as %2.</source>
        <translation>%1 不是构建生成的，已保留为 %2。</translation>
    </message>
    <message>
        <source>Not shipped, since skin.json does not name it: %1.</source>
        <translation>因 skin.json 未列出而未打包：%1。</translation>
    </message>
    <message>
        <source>Nothing was built, because the source has errors.</source>
        <translation>源文件有错误，因此未构建任何内容。</translation>
    </message>
    <message>
        <source>Nothing was built, because its skin.json is not in Skinsmith’s format. Convert it to a package first.</source>
        <translation>其 skin.json 采用另一种格式，因此未构建任何内容。请先将其转换为皮肤包。</translation>
    </message>
    <message>
        <source>Nothing was built, because a strip is not made of the contract’s frames.</source>
        <translation>某个帧条并非由符合规范的帧组成，因此未构建任何内容。</translation>
    </message>
    <message>
        <source>Nothing was built: this is a link, and the build replaces the folder whole.</source>
        <translation>未构建任何内容：这是一个链接，而构建会替换整个文件夹。</translation>
    </message>
    <message>
        <source>The build would replace this file’s folder, which Skinsmith did not make.</source>
        <translation>构建会替换此文件所在的文件夹，而该文件夹不是 Skinsmith 创建的。</translation>
    </message>
    <message numerus="yes">
        <source>Built %n file(s) in %1.</source>
        <translation>
            <numerusform>已在 %1 中构建 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a package with a source/skin.json. Make one by exporting or converting it.</source>
        <translation>这不是含有 source/skin.json 的皮肤包。请通过导出或转换来创建。</translation>
    </message>
    <message>
        <source>changed since the build: %1</source>
        <translation>构建后有更改：%1</translation>
    </message>
    <message>
        <source>the last build has no record of it</source>
        <translation>没有对应的构建记录</translation>
    </message>
    <message>
        <source>it is not the file that was built</source>
        <translation>与构建出的文件不同</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>unexpected</source>
        <translation>多余</translation>
    </message>
    <message>
        <source>no build made it</source>
        <translation>不是构建生成的</translation>
    </message>
    <message>
        <source>its source cannot be read</source>
        <translation>其源文件无法读取</translation>
    </message>
    <message>
        <source>the source no longer makes it</source>
        <translation>源文件已不再生成它</translation>
    </message>
    <message>
        <source>%1 is current.</source>
        <translation>%1 已是最新。</translation>
    </message>
    <message>
        <source>%1 is not current. Build it.</source>
        <translation>%1 不是最新的。请构建。</translation>
    </message>
    <message>
        <source>%1 is not current, and its source cannot be built as it is.</source>
        <translation>%1 不是最新的，且其源文件目前无法构建。</translation>
    </message>
    <message>
        <source>Nothing was written: a Flatland3 sprite has no atlas to convert.</source>
        <translation>未写入任何内容：Flatland3 精灵没有可转换的图集。</translation>
    </message>
    <message>
        <source>This is a package already. Export takes an atlas or a pet.</source>
        <translation>这已经是皮肤包。导出功能只接受图集或宠物。</translation>
    </message>
    <message>
        <source>Wrote %1. The atlas has errors, and cropping has not mended them.</source>
        <translation>已写入 %1。图集有错误，裁切并未修复这些错误。</translation>
    </message>
    <message>
        <source>The folder holds another skin, “%1”.</source>
        <translation>此文件夹中有另一个皮肤“%1”。</translation>
    </message>
    <message>
        <source>This file would be replaced, and it may hold work that is nowhere else.</source>
        <translation>此文件将被替换，而其中可能有别处没有的成果。</translation>
    </message>
    <message>
        <source>The folder is not empty, and Skinsmith did not make it.</source>
        <translation>此文件夹不为空，且不是 Skinsmith 创建的。</translation>
    </message>
    <message>
        <source>This would write over the skin’s own file.</source>
        <translation>这是皮肤自身的文件。</translation>
    </message>
    <message>
        <source>This would write over other art.</source>
        <translation>该位置已有其他图稿。</translation>
    </message>
    <message>
        <source>the folder %1</source>
        <translation>文件夹 %1</translation>
    </message>
    <message>
        <source>the file %1</source>
        <translation>文件 %1</translation>
    </message>
    <message>
        <source>from %1: %2</source>
        <translation>%1 中的：%2</translation>
    </message>
    <message>
        <source>Left empty: %1.</source>
        <translation>已留空：%1。</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>未保留：%1。</translation>
    </message>
    <message>
        <source>Warning: the pet in %1 has the same id, and will be shown instead.</source>
        <translation>警告：%1 中的宠物具有相同的 ID，会被优先加载。</translation>
    </message>
    <message>
        <source>Warning: the picker hides the id “disabled”. Choose another.</source>
        <translation>警告：选择器会隐藏 ID“disabled”。请选择其他 ID。</translation>
    </message>
    <message>
        <source>Not installed, because the runtime would refuse it.</source>
        <translation>未安装，因为运行时会拒绝它。</translation>
    </message>
    <message>
        <source>%1 is installed already.</source>
        <translation>%1 此前已安装。</translation>
    </message>
    <message>
        <source>Something that Skinsmith did not install is there. A copy of it would be kept.</source>
        <translation>该位置有不是 Skinsmith 安装的内容。替换时会保留其副本。</translation>
    </message>
    <message>
        <source>Installed %1.</source>
        <translation>已安装 %1。</translation>
    </message>
    <message>
        <source>Its id “%1” is no folder name, so it went in as “%2”.</source>
        <translation>其 ID“%1”不能用作文件夹名，因此以“%2”安装。</translation>
    </message>
    <message>
        <source>Select it as custom:%1.</source>
        <translation>请通过 custom:%1 选用它。</translation>
    </message>
    <message>
        <source>What was there is now in %1.</source>
        <translation>原有内容现位于 %1。</translation>
    </message>
    <message>
        <source>The runtime loads it, though validation finds %1.</source>
        <translation>运行时可以加载它，但校验发现 %1。</translation>
    </message>
    <message>
        <source>%1 was copied as it is. Make sure that it agrees with “%2”.</source>
        <translation>%1 已按原样复制。请确认它与“%2”一致。</translation>
    </message>
    <message>
        <source>LICENSE names another licence than skin.json does. Correct one of them.</source>
        <translation>LICENSE 与 skin.json 中的许可证不同。请更正其中之一。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n frame(s) for which a package has no action</source>
        <translation>
            <numerusform>%1，共 %n 帧，皮肤包中没有对应的动作</numerusform>
        </translation>
    </message>
    <message>
        <source>the art in %1</source>
        <translation>%1 中的图稿</translation>
    </message>
    <message>
        <source>the hidden RGB in %1</source>
        <translation>%1 中的隐藏 RGB</translation>
    </message>
    <message>
        <source>%1: its %2, since an atlas’s timing is fixed</source>
        <translation>%1：其 %2，因为图集的时序是固定的</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 frames that its row needs</source>
        <translation>%1 所在行需要 %3 帧，现有 %2 帧</translation>
    </message>
    <message>
        <source>%1, which has no row in an atlas</source>
        <translation>%1，图集中没有对应的行</translation>
    </message>
    <message>
        <source>Added “%1”, for a strip of 24×24 frames.</source>
        <translation>已为 24×24 帧的帧条添加“%1”。</translation>
    </message>
    <message>
        <source>It is still a 24×24 avatar, which Clanker Code loads and Codex does not.</source>
        <translation>它仍是 24×24 的头像，Clanker Code 可以加载，Codex 则不能。</translation>
    </message>
    <message>
        <source>outlined: %1</source>
        <translation>轮廓线：%1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>Not written: the picture is made from this very file. Choose another name.</source>
        <translation>未写入：图片正是由此文件生成的。请选择其他名称。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too large to animate: %n frame(s) of %2.</source>
        <translation>
            <numerusform>“%1”太大，无法生成动图：%n 帧，每帧 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Previews go into a folder, and this is a picture’s name.</source>
        <translation>预览须写入文件夹，而这是图片的名称。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n preview(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 个预览写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Brought the atlas from %1 to its full size.</source>
        <translation>已将图集从 %1 调整为完整尺寸。</translation>
    </message>
    <message>
        <source>Made it version 1, which leaves out the look poses.</source>
        <translation>已转为版本 1，不含张望姿势。</translation>
    </message>
    <message>
        <source>Moved each clip onto the anchor and the baseline, at its own size.</source>
        <translation>已将各片段对齐到锚点和基线，大小不变。</translation>
    </message>
    <message>
        <source>Scaled the skin to %1%, and moved each clip onto the anchor and the baseline.</source>
        <translation>已将皮肤缩放到 %1%，并将各片段对齐到锚点和基线。</translation>
    </message>
    <message>
        <source>It passes already, and is left as it is.</source>
        <translation>已通过校验，保持不变。</translation>
    </message>
    <message>
        <source>It is not laid out in the rows of %1, so it cannot be conformed. Import it instead.</source>
        <translation>它没有按 %1 的行排列，因此无法适配规范。请改用导入。</translation>
    </message>
    <message>
        <source>Not mended: %1 (%2).</source>
        <translation>未修复：%1（%2）。</translation>
    </message>
    <message numerus="yes">
        <source>%1: stood %n floating frame(s) on the baseline.</source>
        <translation>
            <numerusform>%1：已将 %n 个悬空的帧对齐到基线。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: compressed its arc from %2 px to %3 px, to fit.</source>
        <translation>%1：为放入单元格，已将弧线从 %2 px 压缩到 %3 px。</translation>
    </message>
    <message>
        <source>%1: something faint below the feet, such as a shadow, was flattened by %2 px to fit. It was not erased.</source>
        <translation>%1：为放入单元格，已将脚下的浅淡内容（如阴影）压扁 %2 px，但未擦除。</translation>
    </message>
    <message>
        <source>%1 limits the skin’s size: it would not fit if it were larger.</source>
        <translation>尺寸取决于 %1：再大就放不下了。</translation>
    </message>
    <message numerus="yes">
        <source>%1: kept %n larger piece(s), which may belong to the character.</source>
        <translation>
            <numerusform>%1：保留了 %n 个较大的碎块，它们可能属于角色。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n 个单元格</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 finds nothing to mend.</source>
        <translation>%1：%2 未发现需要修复的内容。</translation>
    </message>
    <message>
        <source>Not written: this sheet cannot be used without its manifest. Name a folder, so that both are written.</source>
        <translation>未写入：此精灵表离开清单便无法使用。请指定文件夹。</translation>
    </message>
    <message>
        <source>This would write over the skin that is being read.</source>
        <translation>这是皮肤自身所在的位置。</translation>
    </message>
    <message>
        <source>Only the main sheet was worked on. These were copied as they are: %1.</source>
        <translation>仅处理了主精灵表。以下文件按原样复制：%1。</translation>
    </message>
    <message>
        <source>Skins: %1. Without errors: %2. Approved: %3.</source>
        <translation>皮肤：%1。无错误：%2。已批准：%3。</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>On blue</source>
        <translation>蓝色背景</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>%1. Waived: %2</source>
        <translation>%1。已豁免：%2</translation>
    </message>
    <message>
        <source>%1, which has changed since: %2</source>
        <translation>%1（此后有改动）：%2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Review of %1</source>
        <translation>%1 的审阅报告</translation>
    </message>
    <message>
        <source>Skin review</source>
        <translation>皮肤审阅报告</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>Not written: end the name in .html or .md.</source>
        <translation>未写入：文件名须以 .html 或 .md 结尾。</translation>
    </message>
    <message>
        <source>Fails the check “%1”.</source>
        <translation>未通过检查项“%1”。</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>The frame has changed since</source>
        <translation>此帧此后有改动</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>动画片段</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>帧总览</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Passes with warnings</source>
        <translation>通过，但有警告</translation>
    </message>
    <message>
        <source>must say why</source>
        <translation>必须说明理由</translation>
    </message>
    <message>
        <source>Changed since review</source>
        <translation>审阅后有改动</translation>
    </message>
    <message>
        <source>Needs changes</source>
        <translation>需要修改</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待审阅</translation>
    </message>
    <message>
        <source>%1 of %2 approved</source>
        <translation>已批准 %1/%2</translation>
    </message>
    <message>
        <source>%1 to change</source>
        <translation>%1 个待修改</translation>
    </message>
    <message>
        <source>%1 stale</source>
        <translation>%1 个已过期</translation>
    </message>
    <message>
        <source>Foot line</source>
        <translation>脚底线</translation>
    </message>
    <message>
        <source>Contact x</source>
        <translation>着地点 x</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message numerus="yes">
        <source>It changes %Ln pixel(s) outside the marked mouth. Start again from idle’s first frame.</source>
        <translation>
            <numerusform>此帧改变了已标记嘴部以外的 %Ln 个像素。请从 idle 的第一帧重新绘制。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It changes %Ln pixel(s) across %1, which is more than a mouth. Start again from idle’s first frame, or check the indices.</source>
        <translation>
            <numerusform>此帧在 %1 的范围内改变了 %Ln 个像素，超出了嘴部的大小。请从 idle 的第一帧重新绘制，或检查帧索引。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no “%1”, so “%2” plays in its place.</source>
        <translation>没有“%1”，因此改为播放“%2”。</translation>
    </message>
    <message>
        <source>There is “%1” but no “%2”, so it looks rested again from %3% of the context.</source>
        <translation>有“%1”但没有“%2”，因此上下文用量达到 %3% 后，角色又会显得精神饱满。</translation>
    </message>
    <message>
        <source>“%1” never plays: no state has that name, and no one-shot falls back to it.</source>
        <translation>“%1”永远不会播放：没有同名的状态，也没有单次动画回退到它。</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln translucent pixel(s), and a terminal shows each fully or not at all. Make the edges hard.</source>
        <translation>
            <numerusform>此帧有 %Ln 个半透明像素，而终端只能将像素完全显示或完全不显示。请改用硬边。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet has %1 rows. It loads, but avatars are made and shared as one strip.</source>
        <translation>精灵表有 %1 行。虽然可以加载，但头像通常以单个帧条的形式制作和分享。</translation>
    </message>
    <message>
        <source>“talking” is usually idle’s first frame, then half open, open and half open, looping at 8 fps.</source>
        <translation>“talking”通常依次为 idle 的第一帧、半张、张开、半张，以 8 fps 循环。</translation>
    </message>
    <message>
        <source>The badge marked on %1 is missing or hidden here. Draw it in.</source>
        <translation>在 %1 上标记的徽章在此处缺失或被遮挡。请补画。</translation>
    </message>
    <message>
        <source>The badge reads backwards. Flip it back.</source>
        <translation>徽章是反的。请将其翻转回来。</translation>
    </message>
    <message>
        <source>The badge is %1% of its size on %2. Draw it at one size.</source>
        <translation>徽章的大小是 %2 上的 %1%。请按统一大小绘制。</translation>
    </message>
    <message>
        <source>It faces the same way as %1. Each run faces where it is going.</source>
        <translation>其朝向与 %1 相同。奔跑时应面朝前进的方向。</translation>
    </message>
    <message>
        <source>It is %1 flipped as one strip, so it plays backwards. Reverse its frames.</source>
        <translation>它由 %1 的帧条整体翻转而来，因此会倒放。请反转帧顺序。</translation>
    </message>
    <message>
        <source>It is %1 flipped, so any emblem reads backwards. Mark the badge, and make the left run again.</source>
        <translation>它由 %1 翻转而来，因此徽记会是反的。请标记徽章，然后重新生成向左跑。</translation>
    </message>
    <message>
        <source>It has the same art as %1, so the two states cannot be told apart. Draw it on its own.</source>
        <translation>其图稿与 %1 相同，两个状态无法区分。请单独绘制。</translation>
    </message>
    <message>
        <source>The clip stays on this frame, which looks like %1, so the state is lost. End on its own pose, or let it play once.</source>
        <translation>片段停在此帧，而此帧看起来像 %1，因此看不出状态。请以自己的姿势结束，或改为只播放一次。</translation>
    </message>
    <message>
        <source>%1 maps states to “%2”, which has no modes.</source>
        <translation>%1 将状态映射到“%2”，但后者没有任何模式。</translation>
    </message>
    <message>
        <source>%1 maps “%2” to “%3”, which is not a mode of %4. Its modes are: %5.</source>
        <translation>%1 将“%2”映射到“%3”，但后者不是 %4 的模式。现有模式：%5。</translation>
    </message>
    <message>
        <source>%1 maps “%2”, which is not a state, so the line does nothing. The states are: %3.</source>
        <translation>%1 映射了“%2”，但它不是有效的状态，因此该行不起作用。可用状态：%3。</translation>
    </message>
    <message>
        <source>%1 has “sprite_modes” but no “tile_id”. Name its sheet.</source>
        <translation>%1 有“sprite_modes”但没有“tile_id”。请指定其精灵表。</translation>
    </message>
    <message>
        <source>%1 names “%2”, which the manifest does not list, so it is drawn as a tinted rectangle.</source>
        <translation>%1 引用了清单未列出的“%2”，因此会被绘制成着色的矩形。</translation>
    </message>
    <message>
        <source>%1 maps states to “%2”, which the manifest does not list.</source>
        <translation>%1 将状态映射到清单未列出的“%2”。</translation>
    </message>
    <message>
        <source>The cell is opaque to its edges, so it hides the ground. Cut the subject out, with alpha.</source>
        <translation>单元格直到边缘都不透明，会遮住地面。请抠出主体并保留 Alpha。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) of %1 lie behind the subject, and the game draws them. Make them transparent.</source>
        <translation>
            <numerusform>主体后面有 %Ln 个颜色为 %1 的像素，游戏会将其绘制出来。请将它们设为透明。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 px right</source>
        <translation>向右 %1 px</translation>
    </message>
    <message>
        <source>%1 px left</source>
        <translation>向左 %1 px</translation>
    </message>
    <message>
        <source>%1 px down</source>
        <translation>向下 %1 px</translation>
    </message>
    <message>
        <source>The subject is far from the bottom centre of its cell. Move it %1.</source>
        <translation>主体离单元格的底部中央太远。请移动：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) lie on the cell’s top or side. Leave a margin, since map cells can be stretched.</source>
        <translation>
            <numerusform>有 %Ln 个像素位于单元格的顶边或侧边。请留出边距，因为地图单元格可能被拉伸。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of %1 px in all float apart from the body. Erase or join them.</source>
        <translation>
            <numerusform>有 %n 个碎块（共 %1 px）游离于身体之外。请擦除，或与身体相连。</numerusform>
        </translation>
    </message>
    <message>
        <source>left of x = %1</source>
        <translation>x = %1 左侧</translation>
    </message>
    <message>
        <source>right of x = %1</source>
        <translation>x = %1 右侧</translation>
    </message>
    <message>
        <source>above y = %1</source>
        <translation>y = %1 上方</translation>
    </message>
    <message>
        <source>below y = %1</source>
        <translation>y = %1 下方</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>The pose is %1 and there is room for %2: tuck it in, or scale the skin to %3%.</source>
        <translation>姿势的尺寸为 %1，而可用空间为 %2：请收拢姿势，或将皮肤缩放到 %3%。</translation>
    </message>
    <message>
        <source>%1 px up</source>
        <translation>向上 %1 px</translation>
    </message>
    <message>
        <source>Move it %1.</source>
        <translation>请移动：%1。</translation>
    </message>
    <message>
        <source>Nothing is visible. Draw a whole pose here.</source>
        <translation>没有任何可见内容。请在此绘制完整的姿势。</translation>
    </message>
    <message numerus="yes">
        <source>Only %n pixel(s) can be seen, and a pose has at least %1. Draw a whole pose here.</source>
        <translation>
            <numerusform>只有 %n 个可见像素，而一个姿势至少需要 %1 个。请在此绘制完整的姿势。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the cell is visible. Remove the background.</source>
        <translation>单元格中 %1% 的像素可见。请去除背景。</translation>
    </message>
    <message numerus="yes">
        <source>There is colour under %Ln transparent pixel(s), which bleeds out when the art is scaled. Set it to zero and export losslessly (for WebP, with “exact”).</source>
        <translation>
            <numerusform>有 %Ln 个透明像素带有颜色，缩放图稿时会渗出。请将其清零并无损导出（WebP 请启用“exact”）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %Ln visible pixel(s), but is never played. Clear the cell.</source>
        <translation>
            <numerusform>此单元格有 %Ln 个可见像素，但永远不会播放。请将其清空。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) lie on the cell’s edge, so the pose is probably cut off. Move it inward and restore what was lost.</source>
        <translation>
            <numerusform>有 %Ln 个像素位于单元格边缘，姿势很可能被截断。请向内移动，并补回丢失的部分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) lie %1. %2</source>
        <translation>
            <numerusform>有 %Ln 个像素位于 %1。%2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the outline is %2, which the body beside it is not: a background has bled in. Recolour or erase those pixels.</source>
        <translation>轮廓的 %1% 是%2，而相邻的身体并非此色：背景色渗了进来。请为这些像素重新上色或将其擦除。</translation>
    </message>
    <message>
        <source>The feet are %1 px further right than in frame %2. Move it %1 px left.</source>
        <translation>双脚比第 %2 帧偏右 %1 px。请向左移动 %1 px。</translation>
    </message>
    <message>
        <source>The feet are %1 px further left than in frame %2. Move it %1 px right.</source>
        <translation>双脚比第 %2 帧偏左 %1 px。请向右移动 %1 px。</translation>
    </message>
    <message>
        <source>“frame” has a zero in it. Width, height, columns and rows must each be at least 1.</source>
        <translation>“frame”中有值为零。宽度、高度、列数和行数都必须至少为 1。</translation>
    </message>
    <message>
        <source>“frame” has %1 columns and %2 rows; the runtime takes at most %3 frames.</source>
        <translation>“frame”有 %1 列、%2 行；运行时最多接受 %3 帧。</translation>
    </message>
    <message>
        <source>The frames are %1×%2; half-block frames must be %3×%4.</source>
        <translation>帧的尺寸为 %1×%2；半块字符帧必须是 %3×%4。</translation>
    </message>
    <message>
        <source>The sheet is %1, and without a “frame” block it must be a single 24×24 frame. Add the block.</source>
        <translation>精灵表的尺寸为 %1，而没有“frame”块时它必须是单个 24×24 的帧。请添加该块。</translation>
    </message>
    <message>
        <source>The frame grid covers %1×%2, but the sheet is %3. Make “frame” match the sheet.</source>
        <translation>帧网格覆盖 %1×%2，但精灵表的尺寸为 %3。请使“frame”与精灵表一致。</translation>
    </message>
    <message>
        <source>“%1” has no frames. List at least one.</source>
        <translation>“%1”没有帧。请至少列出一帧。</translation>
    </message>
    <message>
        <source>“%1” plays frame %2, but the grid’s last frame is %3.</source>
        <translation>“%1”会播放第 %2 帧，但网格的最后一帧是第 %3 帧。</translation>
    </message>
    <message>
        <source>The grid has %1 frames, too few for the default animations %2. Declare them.</source>
        <translation>网格只有 %1 帧，不足以播放默认动画 %2。请声明这些动画。</translation>
    </message>
    <message>
        <source>“%1” runs at %2 fps, so slowly that a frame’s length overflows. Use a faster rate, up to %3.</source>
        <translation>“%1”的帧率为 %2 fps，慢到使帧时长溢出。请提高帧率，最高为 %3。</translation>
    </message>
    <message>
        <source>“%1” runs at %2 fps. Use a rate above 0 and at most %3.</source>
        <translation>“%1”的帧率为 %2 fps。帧率须大于 0 且不超过 %3。</translation>
    </message>
    <message>
        <source>“%1” falls back to “%2”, which is no animation. Name one, or remove the key.</source>
        <translation>“%1”回退到“%2”，但没有这个动画。请指定现有动画，或移除该键。</translation>
    </message>
    <message>
        <source>These states of the behaviour “%1” have no mode, and draw “%2”: %3.</source>
        <translation>行为“%1”的以下状态没有对应的模式，将绘制“%2”：%3。</translation>
    </message>
    <message>
        <source>The content has no behaviour “%1” with states, so they were not checked.</source>
        <translation>游戏内容中没有带状态的行为“%1”，因此未检查这些状态。</translation>
    </message>
    <message>
        <source>It fights, but has no “telegraph” mode, so nothing warns of its wind-up.</source>
        <translation>它会战斗，但没有“telegraph”模式，因此前摇没有任何预警。</translation>
    </message>
    <message>
        <source>It lacks what is usual for its kind: %1.</source>
        <translation>缺少该类别的常用模式：%1。</translation>
    </message>
    <message>
        <source>No known state draws: %1. Name a mode after its state, or map it in “sprite_modes”.</source>
        <translation>没有已知状态会绘制：%1。请按状态为模式命名，或在“sprite_modes”中映射。</translation>
    </message>
    <message>
        <source>Add a breath, a blink or a sway.</source>
        <translation>请加入呼吸、眨眼或摇摆。</translation>
    </message>
    <message>
        <source>Let the pose act its state.</source>
        <translation>请用姿势表现其状态。</translation>
    </message>
    <message>
        <source>All %1 frames are identical. %2</source>
        <translation>全部 %1 帧完全相同。%2</translation>
    </message>
    <message>
        <source>The step back to frame 0 is %1 times the largest of the others, so the loop jumps. Lead the last frames back to the first.</source>
        <translation>回到第 0 帧时的变化是其他相邻帧最大变化的 %1 倍，因此循环会跳变。请让最后几帧平滑过渡到第一帧。</translation>
    </message>
    <message>
        <source>The strip has %1 frames, and at most %2 are allowed. Drop some, or split it into variants.</source>
        <translation>帧条有 %1 帧，而最多允许 %2 帧。请删除一些帧，或拆分为多个变体。</translation>
    </message>
    <message>
        <source>The strip is %1. It must be frames of %2 side by side.</source>
        <translation>帧条的尺寸为 %1。它必须由 %2 的帧并排组成。</translation>
    </message>
    <message numerus="yes">
        <source>The strip is %1, but “durationsMs” lists %n frame(s), which makes %2×%3. Resize the canvas or correct the list.</source>
        <translation>
            <numerusform>帧条的尺寸为 %1，但“durationsMs”列出了 %n 帧，应为 %2×%3。请调整画布大小或更正列表。</numerusform>
        </translation>
    </message>
    <message>
        <source>“frame” must be the contract’s: %1, with the anchor at [%2, %3].</source>
        <translation>“frame”必须符合规范：%1，锚点位于 [%2, %3]。</translation>
    </message>
    <message>
        <source>No licence is declared. Add “license” once you know it.</source>
        <translation>未声明许可证。确定后请添加“license”。</translation>
    </message>
    <message>
        <source>The licence “%1” is only a declaration. Set “provenance.rightsConfirmed” once the owner has confirmed it.</source>
        <translation>许可证“%1”只是一项声明。所有者确认后，请设置“provenance.rightsConfirmed”。</translation>
    </message>
    <message>
        <source>In a package, “%1” is called “%2”: rename it.</source>
        <translation>在皮肤包中，“%1”称为“%2”：请重命名。</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 作为 %2</translation>
    </message>
    <message>
        <source>This skin.json is not in Skinsmith’s format.</source>
        <translation>这不是 Skinsmith 能识别的 skin.json。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有此文件。</translation>
    </message>
    <message>
        <source>%1 From the file names, Skinsmith read %2. Each loops at the contract’s timing.</source>
        <translation>%1已根据名称将 %2，各自按规范的时序循环播放。</translation>
    </message>
    <message>
        <source>%1 It ignored %2.</source>
        <translation>%1已跳过 %2。</translation>
    </message>
    <message>
        <source>The profile “%1” is declared, but lacks %2. Draw them, or drop the profile.</source>
        <translation>已声明动作集“%1”，但缺少 %2。请补画，或移除该动作集。</translation>
    </message>
    <message>
        <source>The profile “%1” is not declared. It would need %2.</source>
        <translation>未声明动作集“%1”。它还需要 %2。</translation>
    </message>
    <message>
        <source>“%1” is not a profile. The profiles are: %2.</source>
        <translation>“%1”不是有效的动作集。可用动作集：%2。</translation>
    </message>
    <message>
        <source>%1% of it has colours that are rare in the rest of the skin. Match them to %2.</source>
        <translation>其中 %1% 使用了皮肤其余部分少见的颜色。请使其与 %2 一致。</translation>
    </message>
    <message>
        <source>A shadow %1 px wide lies under the body, and will move with it. Erase it.</source>
        <translation>身体下方有宽 %1 px 的阴影，会随身体一起移动。请将其擦除。</translation>
    </message>
    <message>
        <source>This is a %1 file. Export it as %2, with transparency.</source>
        <translation>这是 %1 文件。请导出为带透明度的 %2。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>This is an animated %1; only its first frame is shown. Export a still sheet.</source>
        <translation>这是 %1 动图，只显示第一帧。请导出静态的精灵表。</translation>
    </message>
    <message>
        <source>The content is %1, but the name does not end in .%2, and runtimes go by the name. Rename or convert it.</source>
        <translation>文件内容是 %1，但文件名不以 .%2 结尾，而运行时按文件名判断格式。请重命名或转换。</translation>
    </message>
    <message>
        <source>It is a version 2 sheet; its first %1 rows were checked. Crop off the rest.</source>
        <translation>这是版本 2 的精灵表，已检查前 %1 行。请裁掉其余部分。</translation>
    </message>
    <message>
        <source>It looks like an atlas scaled to %1%. Export it at full size.</source>
        <translation>它似乎是缩放到 %1% 的图集。请按完整尺寸导出。</translation>
    </message>
    <message>
        <source>It looks like an atlas on a padded or cropped canvas (%1 px across, %2 px down). Set the canvas to the atlas’s size without scaling.</source>
        <translation>它似乎是画布被扩展或裁剪过的图集（横向 %1 px，纵向 %2 px）。请将画布设为图集的尺寸，不要缩放。</translation>
    </message>
    <message>
        <source>It looks like a terminal avatar whose manifest lacks &quot;renderMode&quot;: &quot;ansi-half-block&quot;. Add that, or convert it to an avatar.</source>
        <translation>它似乎是终端头像，但清单中缺少 &quot;renderMode&quot;: &quot;ansi-half-block&quot;。请添加该项，或将其转换为头像。</translation>
    </message>
    <message>
        <source>If it is a Flatland3 cell, choose the flatland contract, or name its kind with --kind.</source>
        <translation>如果它是 Flatland3 单元格，请选择 flatland 规范，或用 --kind 指定其类别。</translation>
    </message>
    <message>
        <source>%1 columns and %2 rows of %3</source>
        <translation>%1 列 %2 行，每格 %3</translation>
    </message>
    <message>
        <source>Lay the frames out in %1.</source>
        <translation>请将各帧排列为 %1。</translation>
    </message>
    <message>
        <source>It is a standalone image, not a skin: it can be previewed and staged, but a skin has %1.</source>
        <translation>这是独立图像，不是皮肤：它可以预览和放上舞台，但皮肤应为 %1。</translation>
    </message>
    <message>
        <source>The image is %1, not %2. %3</source>
        <translation>图像的尺寸为 %1，而不是 %2。%3</translation>
    </message>
    <message>
        <source>The sheet is %1, which is version %2. Set “spriteVersionNumber” to %2.</source>
        <translation>精灵表的尺寸为 %1，属于版本 %2。请将“spriteVersionNumber”设为 %2。</translation>
    </message>
    <message>
        <source>This is a version 2 sheet. The desktop app loads it; the terminal client does not.</source>
        <translation>这是版本 2 的精灵表。桌面应用可以加载，终端客户端则不能。</translation>
    </message>
    <message>
        <source>No pixel is transparent. Remove the background and export with alpha.</source>
        <translation>没有任何透明像素。请去除背景，并带 Alpha 导出。</translation>
    </message>
    <message>
        <source>The body is %1% larger than in %2. Scale the clip to %3%.</source>
        <translation>身体比 %2 中的大 %1%。请将片段缩放到 %3%。</translation>
    </message>
    <message>
        <source>The body is %1% smaller than in %2. Scale the clip to %3%.</source>
        <translation>身体比 %2 中的小 %1%。请将片段缩放到 %3%。</translation>
    </message>
    <message>
        <source>The id is “%1”, but the file is named “%2”. Make them the same.</source>
        <translation>ID 是“%1”，但文件名是“%2”。请改为一致。</translation>
    </message>
    <message>
        <source>The id “%1” may have only a-z, 0-9, “_”, “.” and “-”.</source>
        <translation>ID“%1”只能包含 a-z、0-9、“_”、“.”和“-”。</translation>
    </message>
    <message>
        <source>The cell is %1, and the game would squeeze it into a square. Draw it on a square canvas.</source>
        <translation>单元格的尺寸为 %1，游戏会将其挤压成正方形。请在正方形画布上绘制。</translation>
    </message>
    <message>
        <source>The cell is %1, but “cell_size” is %2. Change one of them.</source>
        <translation>单元格的尺寸为 %1，但“cell_size”是 %2。请更改其中之一。</translation>
    </message>
    <message>
        <source>The cell is %1, but the mode starts with one of %2.</source>
        <translation>单元格的尺寸为 %1，但该模式的第一个单元格为 %2。</translation>
    </message>
    <message>
        <source>The cell is %1. Its side must be one of %2.</source>
        <translation>单元格的尺寸为 %1。其边长必须是 %2 之一。</translation>
    </message>
    <message>
        <source>By convention it would be %1.</source>
        <translation>按惯例应为 %1。</translation>
    </message>
    <message>
        <source>“cell_size” must be one of %1, not %2.</source>
        <translation>“cell_size”必须是 %1 之一，而不是 %2。</translation>
    </message>
    <message>
        <source>The player’s atlas is %1, not %2. Lay it out in frames of %3.</source>
        <translation>玩家图集的尺寸为 %1，而不是 %2。请按每帧 %3 排列。</translation>
    </message>
    <message>
        <source>This is a Flatland3 sheet, not an atlas. Check it against the flatland contract.</source>
        <translation>这是 Flatland3 精灵表，不是图集。请按 flatland 规范校验。</translation>
    </message>
    <message>
        <source>This is not a Flatland3 sheet or cell. Check it against another contract.</source>
        <translation>这不是 Flatland3 精灵表或单元格。请按其他规范校验。</translation>
    </message>
    <message>
        <source>The clip’s lowest feet are at y = %1, outside %2–%3. Move the clip %4.</source>
        <translation>片段中双脚的最低位置为 y = %1，不在 %2–%3 范围内。请移动片段：%4。</translation>
    </message>
    <message>
        <source>The feet are at y = %1, outside %2–%3. Move it %4.</source>
        <translation>双脚位于 y = %1，不在 %2–%3 范围内。请移动：%4。</translation>
    </message>
    <message>
        <source>The clip stands at x = %1, more than %3 px from x = %2. Move it %4.</source>
        <translation>片段站在 x = %1，距 x = %2 超过 %3 px。请移动：%4。</translation>
    </message>
    <message>
        <source>This frame stands at x = %1, more than %3 px from x = %2. Move it %4.</source>
        <translation>此帧站在 x = %1，距 x = %2 超过 %3 px。请移动：%4。</translation>
    </message>
    <message>
        <source>The character is %1 px tall, outside %2–%3. Scale the skin to %4%.</source>
        <translation>角色高 %1 px，不在 %2–%3 范围内。请将皮肤缩放到 %4%。</translation>
    </message>
    <message>
        <source>The jump lands at x = %1, more than %3 px from x = %2. Move it %4.</source>
        <translation>跳跃落在 x = %1，距 x = %2 超过 %3 px。请移动：%4。</translation>
    </message>
    <message>
        <source>The right edge does not meet the left</source>
        <translation>右边缘与左边缘不衔接</translation>
    </message>
    <message>
        <source>The bottom edge does not meet the top</source>
        <translation>下边缘与上边缘不衔接</translation>
    </message>
    <message>
        <source>%1: the step is %2 times the texture’s own. Paint across it, with drawing set to wrap round the edges.</source>
        <translation>%1：落差是纹理自身变化的 %2 倍。请开启边缘环绕，跨过接缝绘制。</translation>
    </message>
    <message>
        <source>Neither pair of edges meets</source>
        <translation>两组对边均不衔接</translation>
    </message>
    <message>
        <source>%1% of the cell is transparent. Terrain runs from edge to edge.</source>
        <translation>单元格中 %1% 的像素是透明的。地形应铺满整个单元格。</translation>
    </message>
    <message>
        <source>One feature in the middle stands out, and repeats as a grid on the map. Spread the texture evenly, or make the feature a sprite of its own.</source>
        <translation>中央有一处特征过于突出，会在地图上呈网格状重复。请让纹理均匀分布，或将该特征做成单独的精灵。</translation>
    </message>
    <message>
        <source>The stage pack has no scene “%1”. It has: %2.</source>
        <translation>舞台包中没有场景“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>The stage pack has no prop “%1”. It has: %2.</source>
        <translation>舞台包中没有道具“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>“%1” has no frame %2. Its frames are 0 to %3.</source>
        <translation>“%1”没有第 %2 帧。其帧序号为 0 到 %3。</translation>
    </message>
    <message>
        <source>Offset by half a tile</source>
        <translation>偏移半个图块</translation>
    </message>
    <message>
        <source>%1 art in %2 map cells</source>
        <translation>%1 的图稿，%2 的地图单元格</translation>
    </message>
    <message>
        <source>%1, at %2 fps</source>
        <translation>%1，%2 fps</translation>
    </message>
    <message>
        <source>It links to the picture “%1”. Embed it instead.</source>
        <translation>它链接了图片“%1”。请改为嵌入。</translation>
    </message>
    <message>
        <source>Not valid SVG at line %1: %2</source>
        <translation>第 %1 行不是有效的 SVG：%2</translation>
    </message>
    <message>
        <source>The art is %1; a prop may be at most %2.</source>
        <translation>图稿的尺寸为 %1；道具最大为 %2。</translation>
    </message>
    <message>
        <source>This is not an SVG drawing with a size.</source>
        <translation>这不是带有尺寸的 SVG 图形。</translation>
    </message>
    <message>
        <source>Its catalog has no terrain “%1”. It has: %2.</source>
        <translation>其目录库中没有地形“%1”。现有：%2。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n picture(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 张图片写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>must list at least one scene</source>
        <translation>必须至少列出一个场景</translation>
    </message>
    <message>
        <source>has more than %1 entries</source>
        <translation>的条目超过 %1 个</translation>
    </message>
    <message>
        <source>names the prop “%1”, which the pack does not have</source>
        <translation>引用了舞台包中没有的道具“%1”</translation>
    </message>
    <message>
        <source>is empty, reserved or taken</source>
        <translation>为空、属于保留名称或已被占用</translation>
    </message>
    <message>
        <source>needs “back” or “front” art</source>
        <translation>需要“back”或“front”图稿</translation>
    </message>
    <message>
        <source>must lie on the stage, which is %1</source>
        <translation>必须位于舞台（%1）之内</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>文件缺失。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>The file has %1 bytes; the limit is %2 MB.</source>
        <translation>文件大小为 %1 字节；上限为 %2 MB。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Run “git lfs pull”.</source>
        <translation>这是 Git LFS 指针，不是文件本身。请运行“git lfs pull”。</translation>
    </message>
    <message>
        <source>Not written: it is in a zip. Unpack that, or save a copy.</source>
        <translation>未写入：它位于 zip 中。请先解压，或保存一份副本。</translation>
    </message>
    <message>
        <source>Not written: the folder %1 cannot be made.</source>
        <translation>未写入：无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Not written: %1.</source>
        <translation>未写入：%1。</translation>
    </message>
    <message>
        <source>is absolute</source>
        <translation>是绝对路径</translation>
    </message>
    <message>
        <source>has a “..” part</source>
        <translation>含有“..”</translation>
    </message>
    <message>
        <source>leaves the folder through a link</source>
        <translation>通过链接指向了文件夹之外</translation>
    </message>
    <message>
        <source>This leftover cannot be removed.</source>
        <translation>无法移除此残留项。</translation>
    </message>
    <message>
        <source>Not replaced: %1.</source>
        <translation>未替换：%1。</translation>
    </message>
    <message>
        <source>Not written: another Skinsmith is writing here.</source>
        <translation>未写入：另一个 Skinsmith 正在写入此位置。</translation>
    </message>
    <message>
        <source>Not written: the folder is read-only, or the disk is full.</source>
        <translation>未写入：文件夹为只读，或磁盘已满。</translation>
    </message>
    <message>
        <source>Not written: the folder cannot be made.</source>
        <translation>未写入：无法创建文件夹。</translation>
    </message>
    <message>
        <source>The zip is damaged or incomplete. Download or pack it again.</source>
        <translation>该 zip 已损坏或不完整。请重新下载或打包。</translation>
    </message>
    <message>
        <source>The zip’s entry “%1” %2, so nothing was unpacked.</source>
        <translation>zip 中的条目“%1”%2，因此未解压任何内容。</translation>
    </message>
    <message>
        <source>The zip’s entry “%1” has %2 bytes; the limit is %3 MB.</source>
        <translation>zip 中的条目“%1”有 %2 字节；上限为 %3 MB。</translation>
    </message>
    <message>
        <source>The zip’s entry “%1” has a password, or is not packed with Deflate. Unpack it first.</source>
        <translation>zip 中的条目“%1”设有密码，或未使用 Deflate 压缩。请先解压。</translation>
    </message>
    <message>
        <source>The zip holds over %1 entries or %2 MB, which is the limit.</source>
        <translation>该 zip 超过了 %1 个条目或 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>The zip has two entries named “%1”.</source>
        <translation>该 zip 中有两个名为“%1”的条目。</translation>
    </message>
    <message>
        <source>The zip’s entry “%1” cannot be unpacked: %2.</source>
        <translation>无法解压 zip 中的条目“%1”：%2。</translation>
    </message>
    <message>
        <source>&amp;Onion Skin</source>
        <translation>洋葱皮(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Pin This Frame as a Ghost</source>
        <translation>将此帧固定为虚影(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>参考线(&amp;G)</translation>
    </message>
    <message>
        <source>Pi&amp;xel Grid (from 400%)</source>
        <translation>像素网格（400% 起）(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Alpha Only</source>
        <translation>仅显示 Alpha(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hidden RGB Only</source>
        <translation>仅显示隐藏 RGB(&amp;H)</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Hidden RGB</source>
        <translation>隐藏 RGB</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Show the colour, the alpha (F6) or the colour hidden under alpha 0 (F7)</source>
        <translation>显示颜色、Alpha（F6）或隐藏在 Alpha 0 之下的颜色（F7）</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>From the anchor</source>
        <translation>距锚点</translation>
    </message>
    <message>
        <source>Contact point</source>
        <translation>着地点</translation>
    </message>
    <message>
        <source>From this frame</source>
        <translation>距此帧</translation>
    </message>
    <message>
        <source>safe bounds</source>
        <translation>安全区</translation>
    </message>
    <message>
        <source>height %1–%2</source>
        <translation>高度 %1–%2</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>基线 %1</translation>
    </message>
    <message>
        <source>anchor %1, %2</source>
        <translation>锚点 %1, %2</translation>
    </message>
    <message>
        <source>Checking %1 of %2…</source>
        <translation>正在检查 %1/%2…</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s)</source>
        <translation>
            <numerusform>%n 个精灵表</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, no errors</source>
        <translation>%1，没有错误</translation>
    </message>
    <message numerus="yes">
        <source>%1, errors in %n file(s)</source>
        <translation>
            <numerusform>%1，%n 个文件有错误</numerusform>
        </translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>on the anchor</source>
        <translation>位于锚点</translation>
    </message>
    <message>
        <source>on the baseline</source>
        <translation>位于基线</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Replace a colour</source>
        <translation>替换颜色</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>剪贴板中没有图片。</translation>
    </message>
    <message>
        <source>Draw anywhere</source>
        <translation>可在任意处绘制</translation>
    </message>
    <message>
        <source>Only in the safe bounds</source>
        <translation>仅限安全范围内</translation>
    </message>
    <message>
        <source>Only in the mouth</source>
        <translation>仅限嘴部</translation>
    </message>
    <message>
        <source>Where to draw</source>
        <translation>绘制范围</translation>
    </message>
    <message>
        <source>This skin has no safe bounds, and no mouth has been marked.</source>
        <translation>此皮肤没有安全区，也未标记嘴部。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>柔边</translation>
    </message>
    <message>
        <source>Brush shape</source>
        <translation>笔刷形状</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Pixel-perfect</source>
        <translation>完美像素</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Contiguous</source>
        <translation>连续</translation>
    </message>
    <message>
        <source>Selected frames</source>
        <translation>所选帧</translation>
    </message>
    <message>
        <source>Whole clip</source>
        <translation>整个片段</translation>
    </message>
    <message>
        <source>Whole skin</source>
        <translation>整个皮肤</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>应用于</translation>
    </message>
    <message>
        <source>The frames that a move, a recolouring or a paste changes</source>
        <translation>移动、换色或粘贴所影响的帧</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>%1: %2 px at %3, %4</source>
        <translation>%1：%2 px，位于 %3, %4</translation>
    </message>
    <message>
        <source>The skin has changed meanwhile. Cancel, and look again.</source>
        <translation>皮肤在此期间已更改。请取消并重新查看。</translation>
    </message>
    <message>
        <source>Conform</source>
        <translation>适配规范</translation>
    </message>
    <message>
        <source>Enlarge a character that is smaller than it may be</source>
        <translation>放大尚未达到允许尺寸的角色</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Lossless Fixes</source>
        <translation>无损修复</translation>
    </message>
    <message>
        <source>No finding has a lossless fix.</source>
        <translation>没有可无损修复的问题。</translation>
    </message>
    <message>
        <source>Pin a Note</source>
        <translation>添加批注</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Edit the Note</source>
        <translation>编辑批注</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Waive a Warning</source>
        <translation>豁免警告</translation>
    </message>
    <message>
        <source>%1: %2.
It will not fail a strict check, until that art changes.</source>
        <translation>%1：%2。
在该图稿更改之前，此警告不会导致严格检查不通过。</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Sample speech</source>
        <translation>示例语音</translation>
    </message>
    <message>
        <source>No sound could be read from it. Use a WAV, Ogg or MP3 file.</source>
        <translation>无法从中读取声音。请使用 WAV、Ogg 或 MP3 文件。</translation>
    </message>
    <message>
        <source>The sound is over %1 minutes long, which is the limit.</source>
        <translation>声音时长超过 %1 分钟的上限。</translation>
    </message>
    <message>
        <source>The skin was reloaded meanwhile. Cancel, and look at it again.</source>
        <translation>皮肤在此期间已重新加载。请取消并重新查看。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放方式</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Once, then the fallback</source>
        <translation>播放一次，然后回退</translation>
    </message>
    <message>
        <source>Once, and hold the last frame</source>
        <translation>播放一次，停在末帧</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>回退动画</translation>
    </message>
    <message>
        <source>Poster frame</source>
        <translation>封面帧</translation>
    </message>
    <message>
        <source>Add a Clip</source>
        <translation>添加片段</translation>
    </message>
    <message>
        <source>Clip Settings</source>
        <translation>片段设置</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>初始内容</translation>
    </message>
    <message>
        <source>Copies of the selected frames</source>
        <translation>所选帧的副本</translation>
    </message>
    <message>
        <source>A copy of this clip</source>
        <translation>此片段的副本</translation>
    </message>
    <message>
        <source>A blank frame</source>
        <translation>一个空白帧</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Derive from Another Frame</source>
        <translation>从其他帧派生</translation>
    </message>
    <message>
        <source>The selected frames become that one, moved by whole pixels.</source>
        <translation>所选帧将替换为该帧，并按整像素移动。</translation>
    </message>
    <message>
        <source>Derive</source>
        <translation>派生</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Derive frames</source>
        <translation>派生帧</translation>
    </message>
    <message>
        <source>Skin Details</source>
        <translation>皮肤详细信息</translation>
    </message>
    <message>
        <source>Badge</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>An emblem</source>
        <translation>有徽记</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>I hold the rights to this art, or have permission</source>
        <translation>我拥有此图稿的权利，或已获得许可</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>A skin needs a name and an id, and a package a version too.</source>
        <translation>皮肤需要名称和 ID，皮肤包还需要版本。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>“%1” is not a format. The formats are: %2.</source>
        <translation>“%1”不是有效的格式。可用格式：%2。</translation>
    </message>
    <message>
        <source>brief: Name the layout guide with -o FILE.png.</source>
        <translation>brief：请用 -o FILE.png 指定布局参考图。</translation>
    </message>
    <message>
        <source>-o FILE.png writes a layout guide to go with it.</source>
        <translation>-o FILE.png 可输出配套的布局参考图。</translation>
    </message>
    <message>
        <source>Print a brief for an artist or an image model.</source>
        <translation>输出供画师或图像模型使用的绘制说明。</translation>
    </message>
    <message>
        <source>Only this row, state or mode.</source>
        <translation>仅限此行、状态或模式。</translation>
    </message>
    <message>
        <source>Only this Flatland3 kind.</source>
        <translation>仅限此 Flatland3 类别。</translation>
    </message>
    <message>
        <source>Add what was found in this earlier try.</source>
        <translation>附上在这份旧稿中发现的问题。</translation>
    </message>
    <message>
        <source>Also draw the layout guide.</source>
        <translation>同时绘制布局参考图。</translation>
    </message>
    <message>
        <source>Validate a package’s source, and derive dist, runtime and qa from it.</source>
        <translation>校验皮肤包的源文件，并由此生成 dist、runtime 和 qa。</translation>
    </message>
    <message>
        <source>Set aside files in those folders even if there was no earlier build.</source>
        <translation>即使此前未构建过，也将这些文件夹中的文件移至别处保留。</translation>
    </message>
    <message>
        <source>Name each of a package’s artifacts that is missing, stale or unexpected.</source>
        <translation>列出皮肤包中缺失、过期或多余的构建产物。</translation>
    </message>
    <message>
        <source>The contract: a YAML file of your own, or one of %1.</source>
        <translation>规范：你自己的 YAML 文件，或 %1 之一。</translation>
    </message>
    <message>
        <source>Print JSON instead of text.</source>
        <translation>输出 JSON 而非文本。</translation>
    </message>
    <message>
        <source>Replace inputs, other art, and folders that Skinsmith did not make.</source>
        <translation>替换输入文件、其他图稿以及非 Skinsmith 创建的文件夹。</translation>
    </message>
    <message>
        <source>Count the warnings that reviewers have waived.</source>
        <translation>将审阅者已豁免的警告也计算在内。</translation>
    </message>
    <message>
        <source>The Flatland3 item, NPC and behaviour YAML.</source>
        <translation>Flatland3 的物品、NPC 和行为 YAML。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 之一。</translation>
    </message>
    <message>
        <source>“%1” is not a kind. The kinds are: %2.</source>
        <translation>“%1”不是有效的类别。可用类别：%2。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>contact-sheet: Name the picture with -o FILE.png.</source>
        <translation>contact-sheet：请用 -o FILE.png 指定图片。</translation>
    </message>
    <message>
        <source>Draw every clip and frame on a checkerboard.</source>
        <translation>在棋盘格上绘制所有片段和帧。</translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation>要写入的图片。</translation>
    </message>
    <message>
        <source>Do not mark the cells that have findings.</source>
        <translation>不标记有问题的单元格。</translation>
    </message>
    <message>
        <source>The skin’s id, in place of its own.</source>
        <translation>皮肤的 ID，用于替换原有 ID。</translation>
    </message>
    <message>
        <source>The skin’s name.</source>
        <translation>皮肤的名称。</translation>
    </message>
    <message>
        <source>The skin’s author.</source>
        <translation>皮肤的作者。</translation>
    </message>
    <message>
        <source>The licence that its owner declares.</source>
        <translation>所有者声明的许可证。</translation>
    </message>
    <message>
        <source>The revision of the source art.</source>
        <translation>源图稿的修订号。</translation>
    </message>
    <message>
        <source>The skin’s version. A package that has none gets 1.0.0.</source>
        <translation>皮肤的版本；没有版本的皮肤包使用 1.0.0。</translation>
    </message>
    <message>
        <source>The kind of badge on the character’s chest: one of %1.</source>
        <translation>胸前佩戴的标志：%1 之一。</translation>
    </message>
    <message>
        <source>Record in a package that the owner has confirmed the licence.</source>
        <translation>在皮肤包中记录所有者已确认许可证。</translation>
    </message>
    <message>
        <source>Name the result with -o.</source>
        <translation>请用 -o 指定输出位置。</translation>
    </message>
    <message>
        <source>--badge takes one of %1.</source>
        <translation>--badge 须为 %1 之一。</translation>
    </message>
    <message>
        <source>--to takes one of %1.</source>
        <translation>--to 须为 %1 之一。</translation>
    </message>
    <message>
        <source>The package’s folder.</source>
        <translation>皮肤包的文件夹。</translation>
    </message>
    <message>
        <source>The format: one of %1.</source>
        <translation>格式：%1 之一。</translation>
    </message>
    <message>
        <source>Put a pet or avatar in $CODEX_HOME, keeping a copy of what it replaces.</source>
        <translation>将宠物或头像放入 $CODEX_HOME，并备份被替换的内容。</translation>
    </message>
    <message>
        <source>Replace an installed pet or avatar even if Skinsmith did not install it.</source>
        <translation>即使不是由 Skinsmith 安装的也替换。</translation>
    </message>
    <message>
        <source>New findings</source>
        <translation>新增的问题</translation>
    </message>
    <message>
        <source>Findings that are gone</source>
        <translation>已消除的问题</translation>
    </message>
    <message>
        <source>diff: It takes two paths, or one with --git REVISION.</source>
        <translation>diff：需要两个路径，或一个路径加 --git REVISION。</translation>
    </message>
    <message>
        <source>diff: Name the picture with -o FILE.png.</source>
        <translation>diff：请用 -o FILE.png 指定图片。</translation>
    </message>
    <message>
        <source>It holds %1 skins. Name one, such as %2.</source>
        <translation>其中有 %1 个皮肤。请指定一个，例如 %2。</translation>
    </message>
    <message>
        <source>List what changed from one version of a skin to another.</source>
        <translation>列出皮肤两个版本之间的变化。</translation>
    </message>
    <message>
        <source>Take the earlier version of the one path from git, such as HEAD.</source>
        <translation>从 git 获取该路径的较早版本，例如 HEAD。</translation>
    </message>
    <message>
        <source>Also draw the changed frames into this picture.</source>
        <translation>同时绘制有变化的帧。</translation>
    </message>
    <message>
        <source>…and %1 more. “validate --all” lists them.</source>
        <translation>…另有 %1 项。可用“validate --all”全部列出。</translation>
    </message>
    <message>
        <source>PASS</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>%1 of %2 skins passed.</source>
        <translation>%2 个皮肤中有 %1 个通过。</translation>
    </message>
    <message>
        <source>--key takes a colour such as #ff00ff or magenta, or none; not “%1”.</source>
        <translation>--key 须为 #ff00ff、magenta 之类的颜色或 none，而不是“%1”。</translation>
    </message>
    <message>
        <source>--grid takes columns and rows, such as 8x9; not “%1”.</source>
        <translation>--grid 须为列数和行数，例如 8x9，而不是“%1”。</translation>
    </message>
    <message>
        <source>The source has no “%1”. It has: %2.</source>
        <translation>源文件中没有“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>--cuts takes a strip and its cuts, such as idle=290,600; not “%1”.</source>
        <translation>--cuts 须为帧条及其切分位置，例如 idle=290,600，而不是“%1”。</translation>
    </message>
    <message>
        <source>Name the result with -o PATH.</source>
        <translation>请用 -o PATH 指定输出位置。</translation>
    </message>
    <message>
        <source>--link takes an Aseprite source. For a sprite sheet, link it in the studio.</source>
        <translation>--link 需要 Aseprite 源文件。如果是精灵表，请在工作室中链接。</translation>
    </message>
    <message>
        <source>The background’s colour, which need not be exact, or none. It is detected if you leave this out.</source>
        <translation>背景的大致颜色，或 none。省略时自动检测。</translation>
    </message>
    <message>
        <source>Cut a sheet evenly, with a clip in each row.</source>
        <translation>均匀切分精灵表，每行一个片段。</translation>
    </message>
    <message>
        <source>The clip that a file, tag or row becomes.</source>
        <translation>文件、标签或行所对应的片段。</translation>
    </message>
    <message>
        <source>The x positions at which to cut a strip into poses.</source>
        <translation>帧条中各姿势的分界位置。</translation>
    </message>
    <message>
        <source>Enlarge small art to fit.</source>
        <translation>放大较小的图稿以适应尺寸。</translation>
    </message>
    <message>
        <source>Link the Aseprite file, so that the studio imports it again whenever it is saved.</source>
        <translation>每次保存此 Aseprite 源文件时，都让工作室重新导入。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>动作集</translation>
    </message>
    <message>
        <source>also %1</source>
        <translation>又名 %1</translation>
    </message>
    <message>
        <source>Describe a skin and its clips, or a catalog and its sheets.</source>
        <translation>显示皮肤及其片段，或目录库及其精灵表的信息。</translation>
    </message>
    <message>
        <source>Usage: skinsmith-cli COMMAND [options] [PATH…]</source>
        <translation>用法：skinsmith-cli COMMAND [选项] [PATH…]</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>此命令需要 %1。</translation>
    </message>
    <message>
        <source>It takes no path.</source>
        <translation>此命令不接受路径。</translation>
    </message>
    <message>
        <source>A path is needed.</source>
        <translation>需要提供路径。</translation>
    </message>
    <message>
        <source>It takes one path.</source>
        <translation>此命令只接受一个路径。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: skinsmith-cli %1%2 [options]</source>
        <translation>用法：skinsmith-cli %1%2 [选项]</translation>
    </message>
    <message>
        <source>%1: %2 See “skinsmith-cli %1 --help”.</source>
        <translation>%1：%2请参阅“skinsmith-cli %1 --help”。</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>需要提供命令。</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>“%1”不是有效的命令。</translation>
    </message>
    <message>
        <source>%1 See “skinsmith-cli --help”.</source>
        <translation>%1请参阅“skinsmith-cli --help”。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>The sheet’s id, such as npc.goblin.</source>
        <translation>精灵表的 ID，例如 npc.goblin。</translation>
    </message>
    <message>
        <source>The sheet’s kind, if its id does not start with one.</source>
        <translation>精灵表的类别（ID 不以类别开头时使用）。</translation>
    </message>
    <message>
        <source>The width and height of a cell, in pixels.</source>
        <translation>单元格的边长。</translation>
    </message>
    <message>
        <source>Name the catalog’s folder with -o.</source>
        <translation>请用 -o 指定目录库的文件夹。</translation>
    </message>
    <message>
        <source>new: --%1 is for a blank Flatland3 sheet.</source>
        <translation>new：--%1 用于空白的 Flatland3 精灵表。</translation>
    </message>
    <message>
        <source>new: Name the image or folder with -o.</source>
        <translation>new：请用 -o 指定图像或文件夹。</translation>
    </message>
    <message>
        <source>Start an atlas, pet, package, avatar or flatland sheet.</source>
        <translation>新建图集、宠物、皮肤包、头像或 flatland 精灵表。</translation>
    </message>
    <message>
        <source>An atlas’s image, a skin’s folder, or the catalog to add a sheet to.</source>
        <translation>图集的图像、皮肤的文件夹，或要添加精灵表的目录库。</translation>
    </message>
    <message>
        <source>Start from the sample, not from blank frames.</source>
        <translation>从示例开始，而不是从空白帧开始。</translation>
    </message>
    <message>
        <source>The skin’s name, if not its folder’s.</source>
        <translation>皮肤的名称，默认为文件夹名。</translation>
    </message>
    <message>
        <source>The sheet’s modes, in place of the usual ones for its kind.</source>
        <translation>精灵表的模式，用于替换该类别的常用模式。</translation>
    </message>
    <message>
        <source>Cut a strip or a grid into the cells of a Flatland3 sheet.</source>
        <translation>将帧条或网格切分为 Flatland3 精灵表的单元格。</translation>
    </message>
    <message>
        <source>The catalog, which is made if need be; or the sheet’s YAML in it.</source>
        <translation>目录库（必要时自动创建），或其中精灵表的 YAML。</translation>
    </message>
    <message>
        <source>A mode for each row, or one for them all.</source>
        <translation>每行一个模式，或所有行共用一个。</translation>
    </message>
    <message>
        <source>%1 Nothing was written; --force goes ahead anyway.</source>
        <translation>%1未写入任何内容；使用 --force 可强制继续。</translation>
    </message>
    <message>
        <source>Ctrl+C stops.</source>
        <translation>按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>--state takes one of %1.</source>
        <translation>--state 须为 %1 之一。</translation>
    </message>
    <message>
        <source>--context takes a whole number from 0 to 100.</source>
        <translation>--context 须为 0 到 100 之间的整数。</translation>
    </message>
    <message>
        <source>play needs a terminal, or --at with a whole number of milliseconds.</source>
        <translation>play 需要终端，或用 --at 指定整数毫秒数。</translation>
    </message>
    <message>
        <source>Clanker Code would refuse this skin. “validate --contract clanker” says why.</source>
        <translation>Clanker Code 会拒绝此皮肤。可用“validate --contract clanker”查看原因。</translation>
    </message>
    <message>
        <source>Play an avatar or pet in the terminal, as Clanker Code would.</source>
        <translation>按 Clanker Code 的方式在终端中播放头像或宠物。</translation>
    </message>
    <message>
        <source>How much of the context is used.</source>
        <translation>上下文的已用比例。</translation>
    </message>
    <message>
        <source>Hold the first frame.</source>
        <translation>停在第一帧。</translation>
    </message>
    <message>
        <source>Print the frame that shows at this time, and exit.</source>
        <translation>输出该时刻的画面后退出。</translation>
    </message>
    <message>
        <source>preview: Name the folder with -o.</source>
        <translation>preview：请用 -o 指定文件夹。</translation>
    </message>
    <message>
        <source>--format takes gif or webp.</source>
        <translation>--format 须为 gif 或 webp。</translation>
    </message>
    <message>
        <source>--scale takes a whole number from 1 to %1.</source>
        <translation>--scale 须为 1 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>Write a looping picture of each clip.</source>
        <translation>为每个片段输出循环动图。</translation>
    </message>
    <message>
        <source>The folder to write to.</source>
        <translation>要写入的文件夹。</translation>
    </message>
    <message>
        <source>gif, or webp for full colour and soft edges.</source>
        <translation>gif，或支持全彩和柔边的 webp。</translation>
    </message>
    <message>
        <source>Only this clip.</source>
        <translation>仅限此片段。</translation>
    </message>
    <message>
        <source>Enlarge by nearest neighbour.</source>
        <translation>按最近邻法放大。</translation>
    </message>
    <message>
        <source>This is a whole catalog. Name one sheet’s YAML.</source>
        <translation>这是整个目录库。请指定其中一个精灵表的 YAML。</translation>
    </message>
    <message>
        <source>There is no fix for “%1”. These have one: %2.</source>
        <translation>“%1”没有对应的修复。以下规则可修复：%2。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未作任何更改。</translation>
    </message>
    <message>
        <source>A folder for the skin in its own format, or a .png or .webp for a bare atlas.</source>
        <translation>按皮肤自身格式输出时用文件夹；纯图集用 .png 或 .webp。</translation>
    </message>
    <message>
        <source>Apply the lossless fixes, and any that are named.</source>
        <translation>应用无损修复以及指定的其他修复。</translation>
    </message>
    <message>
        <source>Also mend this rule’s findings. One of %1.</source>
        <translation>同时修复此规则发现的问题。须为 %1 之一。</translation>
    </message>
    <message>
        <source>Apply the named fixes only to this clip.</source>
        <translation>仅对此片段应用指定的修复。</translation>
    </message>
    <message>
        <source>Apply the named fixes only to this frame of that clip.</source>
        <translation>并且仅对此帧应用。</translation>
    </message>
    <message>
        <source>Erase detached pieces of up to this many pixels, in place of 64.</source>
        <translation>擦除不超过此像素数的游离碎块，默认为 64。</translation>
    </message>
    <message>
        <source>Rescale and re-anchor a skin to pass a contract, smolforge unless another is named.</source>
        <translation>重新缩放皮肤并对齐锚点以符合规范，默认规范为 smolforge。</translation>
    </message>
    <message>
        <source>Enlarge a character that is smaller than it may be.</source>
        <translation>放大尚未达到允许尺寸的角色。</translation>
    </message>
    <message>
        <source>Write a review report that needs no other file.</source>
        <translation>输出不依赖其他文件的审阅报告。</translation>
    </message>
    <message>
        <source>A stage pack of your own.</source>
        <translation>你自己的舞台包。</translation>
    </message>
    <message>
        <source>This is not a Flatland3 catalog.</source>
        <translation>这不是 Flatland3 目录库。</translation>
    </message>
    <message>
        <source>The content has no “%1” that is drawn with %2.</source>
        <translation>游戏内容中没有用 %2 绘制的“%1”。</translation>
    </message>
    <message>
        <source>The manifest does not list this sheet, so the game would not draw it at all.</source>
        <translation>清单未列出此精灵表，因此游戏根本不会绘制它。</translation>
    </message>
    <message>
        <source>That is for %1; %2 draws “%3”. --entity chooses.</source>
        <translation>以上是 %1 的结果；%2 绘制的是“%3”。可用 --entity 选择。</translation>
    </message>
    <message>
        <source>Print the Flatland3 mode that a state draws, and why.</source>
        <translation>输出某个状态所绘制的 Flatland3 模式及其原因。</translation>
    </message>
    <message>
        <source>The item or NPC, where several use the sheet.</source>
        <translation>物品或 NPC（多个对象共用此精灵表时使用）。</translation>
    </message>
    <message>
        <source>An attack is being wound up.</source>
        <translation>正处于攻击前摇。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Fires when</source>
        <translation>触发条件</translation>
    </message>
    <message>
        <source>List the rules, or those that one contract turns on.</source>
        <translation>列出所有规则，或某个规范启用的规则。</translation>
    </message>
    <message>
        <source>“%1” is not a layer. The layers are: %2.</source>
        <translation>“%1”不是有效的图层。可用图层：%2。</translation>
    </message>
    <message>
        <source>--frame takes a whole number from 0, not “%1”.</source>
        <translation>--frame 须为不小于 0 的整数，而不是“%1”。</translation>
    </message>
    <message>
        <source>There is more than one picture to write, so -o must name a folder.</source>
        <translation>要写入多张图片，因此 -o 须指定文件夹。</translation>
    </message>
    <message>
        <source>stage: Name the board with -o FILE.png.</source>
        <translation>stage：请用 -o FILE.png 指定道具一览图。</translation>
    </message>
    <message>
        <source>Name the picture or folder with -o.</source>
        <translation>请用 -o 指定图片或文件夹。</translation>
    </message>
    <message>
        <source>Give either a path or --props-board.</source>
        <translation>路径和 --props-board 须二选一。</translation>
    </message>
    <message>
        <source>--all-clips takes no --clip or --frame.</source>
        <translation>--all-clips 不能与 --clip 或 --frame 同用。</translation>
    </message>
    <message>
        <source>Composite skins on the 960×600 stage.</source>
        <translation>将皮肤合成到 960×600 的舞台上。</translation>
    </message>
    <message>
        <source>A set-up saved from the studio. Other options override it.</source>
        <translation>从工作室保存的舞台设置。其他选项优先于它。</translation>
    </message>
    <message>
        <source>The frame, counted from 0.</source>
        <translation>帧序号，从 0 开始。</translation>
    </message>
    <message>
        <source>Write every clip into the folder.</source>
        <translation>将所有片段写入文件夹。</translation>
    </message>
    <message>
        <source>Draw the pack’s props, labelled, instead of a skin.</source>
        <translation>绘制舞台包中的道具并标注名称，而不绘制皮肤。</translation>
    </message>
    <message>
        <source>The scene.</source>
        <translation>场景。</translation>
    </message>
    <message>
        <source>A prop in place of the one paired with the clip.</source>
        <translation>用于替换片段配套道具的道具。</translation>
    </message>
    <message>
        <source>The layers to draw, out of stage,props,character,ui.</source>
        <translation>要绘制的图层，从 stage,props,character,ui 中选择。</translation>
    </message>
    <message>
        <source>Text in place of the scene’s title.</source>
        <translation>用于替换场景标题的文本。</translation>
    </message>
    <message>
        <source>Text in place of the skin’s name.</source>
        <translation>用于替换皮肤名称的文本。</translation>
    </message>
    <message>
        <source>Text in place of the clip’s name.</source>
        <translation>用于替换片段名称的文本。</translation>
    </message>
    <message>
        <source>The status line.</source>
        <translation>状态行。</translation>
    </message>
    <message>
        <source>A stage pack in place of the built-in one.</source>
        <translation>用于替换内置舞台包的舞台包。</translation>
    </message>
    <message>
        <source>For a Flatland3 map: the height of its cells.</source>
        <translation>用于 Flatland3 地图：单元格的高度。</translation>
    </message>
    <message>
        <source>For a Flatland3 map: the width of its cells, as a percentage of their height.</source>
        <translation>单元格的宽度，以高度的百分比表示。</translation>
    </message>
    <message>
        <source>The terrain sheet under everything.</source>
        <translation>铺在最底层的地形精灵表。</translation>
    </message>
    <message>
        <source>Move terrain by half a tile, and show it enlarged.</source>
        <translation>将地形偏移半个图块并放大显示。</translation>
    </message>
    <message>
        <source>Do not light up terrain’s seams.</source>
        <translation>不高亮地形的接缝。</translation>
    </message>
    <message>
        <source>Items and NPCs were not checked. --content names their folder.</source>
        <translation>未检查物品和 NPC。可用 --content 指定其文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>Checked %n use(s) of sheets in %1.</source>
        <translation>
            <numerusform>已检查 %1 中对精灵表的 %n 处引用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check skins against their contract.</source>
        <translation>按规范校验皮肤。</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>有警告时也判为未通过。</translation>
    </message>
    <message>
        <source>List every finding, not the first few of each rule.</source>
        <translation>列出所有问题，而不只是每条规则的前几个。</translation>
    </message>
    <message>
        <source>Judge a lone PNG as a Flatland3 cell.</source>
        <translation>将单个 PNG 作为 Flatland3 单元格校验。</translation>
    </message>
    <message>
        <source>Cancelled. The pictures so far are in %1</source>
        <translation>已取消。已导出的图片位于 %1</translation>
    </message>
    <message>
        <source>Export Many Skins</source>
        <translation>批量导出皮肤</translation>
    </message>
    <message>
        <source>Exporting stages…</source>
        <translation>正在导出舞台…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Go Ahead Anyway</source>
        <translation>仍然继续</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>None of its cells could be read. The findings say why.</source>
        <translation>所有单元格都无法读取。原因见问题列表。</translation>
    </message>
    <message>
        <source>The findings are those of the manifest, and of content and pictures that belong to no sheet.
Choose a sheet on the left, or add one from the Sprites menu.</source>
        <translation>这里列出的是清单的问题，以及不属于任何精灵表的游戏内容和图片的问题。
请在左侧选择精灵表，或从“精灵”菜单添加。</translation>
    </message>
    <message>
        <source>A studio for animated character skins.</source>
        <translation>动画角色皮肤工作室。</translation>
    </message>
    <message>
        <source>A project, an image, a manifest or a skin’s folder. Each gets a tab.</source>
        <translation>项目、图像、清单或皮肤文件夹。每个各开一个标签页。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Skinsmith is next started.</source>
        <translation>语言将在下次启动 Skinsmith 时更改。</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation>帧(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Contact Sheet</source>
        <translation>帧总览(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Stage</source>
        <translation>舞台(&amp;S)</translation>
    </message>
    <message>
        <source>Ter&amp;minal</source>
        <translation>终端(&amp;M)</translation>
    </message>
    <message>
        <source>Com&amp;pare</source>
        <translation>比较(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>面板(&amp;N)</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>语言(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>下一个问题(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>上一个问题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Clear the Highlight</source>
        <translation>清除高亮(&amp;C)</translation>
    </message>
    <message>
        <source>About Skinsmith</source>
        <translation>关于 Skinsmith</translation>
    </message>
    <message>
        <source>Skinsmith %1, a studio for animated character skins. MIT licence.

The stage and the sample were drawn for Skinsmith. They stand in for SmolForge’s own art.</source>
        <translation>Skinsmith %1，动画角色皮肤工作室。采用 MIT 许可证。

舞台和示例专为 Skinsmith 绘制，用来代替 SmolForge 自己的美术素材。</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Clip</source>
        <translation>片段(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Package</source>
        <translation>皮肤包(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Skinsmith</source>
        <translation>关于 Skinsmith(&amp;A)</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>The same files have been saved since. Saving this would replace that newer work.</source>
        <translation>这些文件此后又保存过。保存此内容会覆盖较新的成果。</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Skinsmith did not close properly, and these had unsaved changes. Recovering writes nothing until you save.</source>
        <translation>Skinsmith 上次未正常关闭，以下项目有未保存的更改。恢复后，在你保存之前不会写入任何文件。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>No skin is shown, so there is nothing to report on.</source>
        <translation>当前未显示任何皮肤，无法生成报告。</translation>
    </message>
    <message>
        <source>The stage is still being loaded.</source>
        <translation>舞台仍在加载中。</translation>
    </message>
    <message>
        <source>Export a Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>The whole report (*.html);;A summary for a pull request (*.md)</source>
        <translation>完整报告 (*.html);;用于拉取请求的摘要 (*.md)</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在写入报告…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>There is no completion for “%1”. These have one: %2.</source>
        <translation>没有适用于“%1”的补全。支持的有：%2。</translation>
    </message>
    <message>
        <source>Print the completion script for bash, zsh or fish.</source>
        <translation>输出 bash、zsh 或 fish 的补全脚本。</translation>
    </message>
    <message>
        <source>validate, repair and package animated character skins</source>
        <translation>验证、修复和打包角色动画皮肤</translation>
    </message>
    <message>
        <source>Print the manual page, for “man -l -”.</source>
        <translation>输出手册页，供“man -l -”使用。</translation>
    </message>
    <message>
        <source>Print a Markdown table instead of text.</source>
        <translation>输出 Markdown 表格而非文本。</translation>
    </message>
    <message>
        <source>Its path has a backslash, which only Windows follows. Write “/” instead.</source>
        <translation>其路径含有反斜杠，只有 Windows 能识别。请改用“/”。</translation>
    </message>
    <message>
        <source>The Chinese and Spanish texts are model-translated. No native speaker has reviewed them.</source>
        <translation>中文和西班牙文文本由模型翻译，未经母语者审校。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Wrote %1, from a package that has errors.</source>
        <translation>已写入 %1，但其来源皮肤包有错误。</translation>
    </message>
    <message>
        <source>the verdicts, notes and waivers in %1</source>
        <translation>%1 中的结论、批注和豁免</translation>
    </message>
    <message>
        <source>PATH is an image, a manifest, a skin’s folder or zip, a sprite catalog or a folder of many.
“skinsmith-cli COMMAND --help” lists a command’s options.
Exit status: 0 passed or done, 1 errors found, 2 wrong usage or output not written.</source>
        <translation>PATH 可以是图像、清单、皮肤文件夹或 zip、精灵目录库或含多个皮肤的文件夹。
“skinsmith-cli COMMAND --help”可列出命令的选项。
退出状态：0 通过或完成，1 发现错误，2 用法有误或未写入输出。</translation>
    </message>
    <message>
        <source>the file is %1. Save it as UTF-8</source>
        <translation>文件编码是 %1。请另存为 UTF-8</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>A second YAML document starts here, and the file may hold only one. Remove it, or give it a file of its own.</source>
        <translation>第二个 YAML 文档从这里开始，而此文件只能有一个。请删除它，或把它放到单独的文件中。</translation>
    </message>
    <message>
        <source>“%1” cannot be null. Remove the key.</source>
        <translation>“%1”不能为 null。请删除这个键。</translation>
    </message>
    <message>
        <source>A version 2 sheet cannot be drawn in half blocks. Remove “renderMode”.</source>
        <translation>版本 2 的图集不能用半块字符绘制。请删除“renderMode”。</translation>
    </message>
    <message>
        <source>Its tags list over %1 frames, which is the limit.</source>
        <translation>它的标签列出了超过 %1 帧，已超出上限。</translation>
    </message>
    <message>
        <source>It falls into too many specks to find poses in. Clean the background, or name its colour.</source>
        <translation>它分成了太多斑点，无法找出姿势。请清理背景，或指定背景颜色。</translation>
    </message>
    <message>
        <source>Its pictures have over %1 megapixels, which is the limit for one import.</source>
        <translation>它的图片超过 %1 百万像素，已超出单次导入的上限。</translation>
    </message>
    <message>
        <source>There are %1 poses or frames, and the limit for one import is %2. If they are specks, clean the background or name its colour.</source>
        <translation>共有 %1 个姿势或帧，而单次导入的上限是 %2。如果它们是斑点，请清理背景或指定背景颜色。</translation>
    </message>
    <message>
        <source>The pet still loads, since the desktop app does not read this key.</source>
        <translation>宠物仍能加载，因为桌面应用不读取这个键。</translation>
    </message>
    <message>
        <source>the animation in %1, of which only the first frame was used</source>
        <translation>%1 中的动画，只使用了它的第一帧</translation>
    </message>
    <message>
        <source>Warning: this is a version 2 pet. The desktop app loads it, but the terminal client does not.</source>
        <translation>警告：这是版本 2 的宠物。桌面应用可以加载它，但终端客户端不能。</translation>
    </message>
    <message>
        <source>Not written: this file is not a Skinsmith report. Choose another name, or replace it with --force.</source>
        <translation>未写入：此文件不是 Skinsmith 报告。请换一个名称，或用 --force 替换它。</translation>
    </message>
    <message>
        <source>Not written: this command does not write a .%1 file. For a folder of that name, end it with “/”.</source>
        <translation>未写入：此命令不写入 .%1 文件。如果需要同名文件夹，请以“/”结尾。</translation>
    </message>
    <message>
        <source>Not written: this is a folder, a pipe or a device, not a file.</source>
        <translation>未写入：这是文件夹、管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>A name in its path is not UTF-8, so it cannot be opened. Rename that file or folder.</source>
        <translation>它的路径中有名称不是 UTF-8，因此无法打开。请重命名该文件或文件夹。</translation>
    </message>
    <message>
        <source>Not written: this is a link to %1, which would get other contents.</source>
        <translation>未写入：这是指向 %1 的链接，而该文件将被写入其他内容。</translation>
    </message>
    <message>
        <source>The zip’s file names are not Unicode, and were read as %1. If any looks wrong, pack it again with UTF-8 names.</source>
        <translation>压缩包中的文件名不是 Unicode，已按 %1 读取。如果有名称显示不对，请用 UTF-8 名称重新打包。</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it in the Layers panel.</source>
        <translation>“%1”已锁定。请在图层面板中解锁。</translation>
    </message>
    <message>
        <source>“%1” is a group. Choose a layer to draw on.</source>
        <translation>“%1”是一个组。请选择要绘制的图层。</translation>
    </message>
    <message>
        <source>“%1” is hidden. Show it to draw on it.</source>
        <translation>“%1”已隐藏。显示后才能绘制。</translation>
    </message>
    <message>
        <source>“%1” is scaled in this frame. Draw on it in the frame that it came from, or unlink it here.</source>
        <translation>“%1”在此帧中经过缩放。请在它的来源帧中绘制，或在此取消链接。</translation>
    </message>
    <message>
        <source>Erased specks</source>
        <translation>已擦除的杂点</translation>
    </message>
    <message>
        <source>Badge, turned back</source>
        <translation>徽章（已翻回）</translation>
    </message>
    <message>
        <source>The copied frames are %1, and these are %2.</source>
        <translation>复制的帧是 %1，而这些是 %2。</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>A project needs at least one layer to draw on.</source>
        <translation>项目至少需要一个可绘制的图层。</translation>
    </message>
    <message>
        <source>Merging needs two visible layers of paint, one right above the other.</source>
        <translation>合并需要两个上下紧邻的可见绘画图层。</translation>
    </message>
    <message>
        <source>A project’s name ends in .skinsmith, and no other skin’s does.</source>
        <translation>项目的名称以 .skinsmith 结尾，其他皮肤则不能。</translation>
    </message>
    <message>
        <source>%1: its exact timing, since an avatar’s animation has one rate</source>
        <translation>%1：精确的时长，因为头像动画只有一个帧率</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>must be two numbers</source>
        <translation>必须是两个数字</translation>
    </message>
    <message>
        <source>must be a colour such as #ff00ff</source>
        <translation>必须是 #ff00ff 这样的颜色</translation>
    </message>
    <message>
        <source>is used twice, or names something that is not there</source>
        <translation>重复使用，或指向不存在的内容</translation>
    </message>
    <message>
        <source>must have from %1 to %2 entries</source>
        <translation>必须有 %1 到 %2 项</translation>
    </message>
    <message>
        <source>names “%1”, which is missing or damaged</source>
        <translation>指向的“%1”缺失或已损坏</translation>
    </message>
    <message>
        <source>takes the project past its limit of %1 million pixels</source>
        <translation>使项目超过 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>This zip has no project.json, so it is not a Skinsmith project.</source>
        <translation>此 zip 没有 project.json，因此不是 Skinsmith 项目。</translation>
    </message>
    <message>
        <source>Its project.json is over the limit of %1 MB.</source>
        <translation>它的 project.json 超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>must be root for the first bone, body for the second, and neither for the rest</source>
        <translation>第一根骨骼必须是 root，第二根必须是 body，其余都不能是这两种</translation>
    </message>
    <message numerus="yes">
        <source>It has %n frame(s), and its row in an atlas holds %1. Fit it to the row, or export only packages.</source>
        <translation>
            <numerusform>它有 %n 帧，而图集中对应的行容纳 %1 帧。请使其适合该行，或只导出包。</numerusform>
        </translation>
    </message>
    <message>
        <source>An atlas has no timing of its own, so this clip will loop at the contract’s timing.</source>
        <translation>图集没有自己的时长，因此该片段将按规范的时长循环。</translation>
    </message>
    <message>
        <source>An atlas has no row for this clip, so only a package will have it.</source>
        <translation>图集没有此片段的行，因此只有包会包含它。</translation>
    </message>
    <message>
        <source>There is no “%1” clip. Add it, and draw its frames.</source>
        <translation>没有“%1”片段。请添加并绘制它的帧。</translation>
    </message>
    <message>
        <source>An avatar’s animation has one rate, so these durations will be rounded to steps of %1 ms.</source>
        <translation>头像动画只有一个帧率，因此这些时长会取整为 %1 毫秒的倍数。</translation>
    </message>
    <message numerus="yes">
        <source>It has %n frame(s), and a package’s strip holds at most %1. Shorten it.</source>
        <translation>
            <numerusform>它有 %n 帧，而包的帧条最多容纳 %1 帧。请缩短它。</numerusform>
        </translation>
    </message>
    <message>
        <source>This project has no file yet.</source>
        <translation>此项目还没有文件。</translation>
    </message>
    <message>
        <source>Not written: end the name in .skinsmith.</source>
        <translation>未写入：名称请以 .skinsmith 结尾。</translation>
    </message>
    <message>
        <source>Clipped to %1</source>
        <translation>剪贴到 %1</translation>
    </message>
    <message>
        <source>This is not an OpenRaster picture.</source>
        <translation>这不是 OpenRaster 图片。</translation>
    </message>
    <message>
        <source>It is past the limit of %1 layers, %2 pixels a side, or %3 million pixels in all its layers.</source>
        <translation>它超过了上限：%1 个图层、每边 %2 像素，或所有图层共 %3 百万像素。</translation>
    </message>
    <message>
        <source>“%1” has the blend mode %2, which became Normal.</source>
        <translation>“%1”的混合模式是 %2，已改为正常。</translation>
    </message>
    <message>
        <source>Its layer “%1” is missing or damaged.</source>
        <translation>它的图层“%1”缺失或已损坏。</translation>
    </message>
    <message>
        <source>A project holds at most %1 layers, %2 clips, %3 frames and %4 cels.</source>
        <translation>一个项目最多容纳 %1 个图层、%2 个片段、%3 帧和 %4 幅画。</translation>
    </message>
    <message>
        <source>A project’s cels hold at most %1 million pixels.</source>
        <translation>一个项目的画最多容纳 %1 百万像素。</translation>
    </message>
    <message>
        <source>Art in a project can be scaled at most %1 times up or down, and moved at most %2 pixels.</source>
        <translation>项目中的画最多可放大或缩小 %1 倍，最多移动 %2 像素。</translation>
    </message>
    <message numerus="yes">
        <source>Animated it with the %1 plan and %n joint(s).</source>
        <translation>
            <numerusform>已用 %1 体型和 %n 个关节制作动画。</numerusform>
        </translation>
    </message>
    <message>
        <source>lies outside the character</source>
        <translation>位于角色之外</translation>
    </message>
    <message>
        <source>Puppet</source>
        <translation>木偶</translation>
    </message>
    <message>
        <source>It has no legs, so these clips act with the whole body: %1. Add leg joints if it has any.</source>
        <translation>它没有腿，因此这些片段用整个身体表演：%1。如果有腿，请添加腿部关节。</translation>
    </message>
    <message>
        <source>It has no arms, so these clips act with the whole body: %1. Add an arm joint if it has one.</source>
        <translation>它没有手臂，因此这些片段用整个身体表演：%1。如果有手臂，请添加手臂关节。</translation>
    </message>
    <message>
        <source>No eyes are marked, so it cannot blink or look sad.</source>
        <translation>没有标记眼睛，因此它不能眨眼或显得难过。</translation>
    </message>
    <message>
        <source>No character was found, since the background is neither transparent nor plain. Cut the character out first.</source>
        <translation>未找到角色，因为背景既不透明也不是纯色。请先把角色抠出来。</translation>
    </message>
    <message>
        <source>No character was found in this picture.</source>
        <translation>此图片中未找到角色。</translation>
    </message>
    <message>
        <source>This picture seems to hold %1 characters. Crop it to one, or import it as frames.</source>
        <translation>此图片似乎有 %1 个角色。请裁剪到只剩一个，或作为帧导入。</translation>
    </message>
    <message>
        <source>must have at least one key</source>
        <translation>必须至少有一个关键帧</translation>
    </message>
    <message>
        <source>Baked puppet</source>
        <translation>已烘焙的木偶</translation>
    </message>
    <message>
        <source>%1: gave the jump an arc.</source>
        <translation>%1：已为跳跃加上弧线。</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n frame(s).</source>
        <translation>
            <numerusform>已移动 %n 帧。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placed %n frame(s) at %1%.</source>
        <translation>
            <numerusform>已按 %1% 放置 %n 帧。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evened out the size: placed %n frame(s) at %1% to %2%.</source>
        <translation>
            <numerusform>已统一大小：按 %1% 到 %2% 放置了 %n 帧。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the fringe could not be told from the art, and was left.</source>
        <translation>%1：无法把杂边与画面区分开，已保留。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n finding(s) could not be mended by scaling and moving.</source>
        <translation>
            <numerusform>%1：有 %n 个问题无法通过缩放和移动修复。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: not mended, because mending it would cause another error.</source>
        <translation>%1：已保留，因为这样做会增加错误。</translation>
    </message>
    <message>
        <source>Mend by hand: %1 (%2).</source>
        <translation>需要手动修正：%1（%2）。</translation>
    </message>
    <message>
        <source>The feet are %1 px lower than in frame %2.</source>
        <translation>双脚比第 %2 帧低 %1 像素。</translation>
    </message>
    <message>
        <source>The feet are %1 px higher than in frame %2.</source>
        <translation>双脚比第 %2 帧高 %1 像素。</translation>
    </message>
    <message>
        <source>Bring the other frames to the baseline.</source>
        <translation>请把其他帧移到基线上。</translation>
    </message>
    <message>
        <source>Move it %1 px up.</source>
        <translation>请上移 %1 像素。</translation>
    </message>
    <message>
        <source>Move it %1 px down.</source>
        <translation>请下移 %1 像素。</translation>
    </message>
    <message>
        <source>%1 The skin then has to be made smaller, to stay inside the safe bounds.</source>
        <translation>%1 之后必须缩小皮肤，才能留在安全边界内。</translation>
    </message>
    <message>
        <source>The character is %1 px tall, outside %2–%3. It cannot grow that much while %4 has to fit. Draw the largest poses more compactly, or waive this.</source>
        <translation>角色高 %1 像素，不在 %2–%3 之内。只要 %4 还得放得下，就无法放大那么多。请把最大的姿势画得更紧凑，或豁免此项。</translation>
    </message>
    <message>
        <source>&amp;Exported Pixels</source>
        <translation>导出的像素(&amp;E)</translation>
    </message>
    <message>
        <source>Onion Skin over the Art</source>
        <translation>洋葱皮显示在画面之上</translation>
    </message>
    <message>
        <source>Onion Skin as Outlines</source>
        <translation>洋葱皮显示为轮廓</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>变形</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有图层</translation>
    </message>
    <message>
        <source>Hue, Saturation and Brightness</source>
        <translation>色相、饱和度和亮度</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>Draws a line round the art, in the front colour.</source>
        <translation>用前景色在画面周围画一条线。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Stop at lines of</source>
        <translation>线条来源</translation>
    </message>
    <message>
        <source>The layer whose lines stop the fill</source>
        <translation>用哪个图层的线条挡住填充</translation>
    </message>
    <message>
        <source>This layer</source>
        <translation>此图层</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation>变形范围</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>硬度</translation>
    </message>
    <message>
        <source>Stabiliser</source>
        <translation>防抖</translation>
    </message>
    <message>
        <source>Close gaps</source>
        <translation>闭合缺口</translation>
    </message>
    <message>
        <source>The fill does not pass through gaps of up to this many pixels</source>
        <translation>填充不会穿过不超过此像素数的缺口</translation>
    </message>
    <message>
        <source>Fill under lines</source>
        <translation>填充到线条下</translation>
    </message>
    <message>
        <source>Whole figure</source>
        <translation>整个角色</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>手臂</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>腿</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尾巴</translation>
    </message>
    <message>
        <source>Ear or hair</source>
        <translation>耳朵或头发</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>嘴</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Run order</source>
        <translation>跑步顺序</translation>
    </message>
    <message>
        <source>Foot position</source>
        <translation>脚部位置</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适配</translation>
    </message>
    <message>
        <source>Unused cells</source>
        <translation>未用单元格</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>修复内容</translation>
    </message>
    <message>
        <source>There is nothing that a repair would change.</source>
        <translation>修复不会改变任何内容。</translation>
    </message>
    <message>
        <source>--plan must be one of %1.</source>
        <translation>--plan 必须是 %1 之一。</translation>
    </message>
    <message>
        <source>There is no such picture.</source>
        <translation>没有这张图片。</translation>
    </message>
    <message>
        <source>This would write over the drawing.</source>
        <translation>这就是那幅画本身。</translation>
    </message>
    <message>
        <source>A .skinsmith project, a folder for the skin, or a .png or .webp for a bare atlas.</source>
        <translation>一个 .skinsmith 项目、放皮肤的文件夹，或表示单独图集的 .png 或 .webp。</translation>
    </message>
    <message>
        <source>The body plan, in place of the one that is found. One of %1.</source>
        <translation>体型，用来代替自动识别的结果。可选 %1。</translation>
    </message>
    <message>
        <source>A file of joints, in place of those that are found.</source>
        <translation>关节文件，用来代替自动识别的关节。</translation>
    </message>
    <message>
        <source>This project has no export targets yet. Name a package’s folder with -o, or export it once in the studio.</source>
        <translation>此项目还没有导出目标。请用 -o 指定包的文件夹，或先在工作室中导出一次。</translation>
    </message>
    <message>
        <source>Crop an atlas into a package, or bake a project to its export targets.</source>
        <translation>把图集裁剪成包，或把项目烘焙到它的导出目标。</translation>
    </message>
    <message>
        <source>A .png or .webp for an atlas, or a .skinsmith for a project; otherwise a folder.</source>
        <translation>图集用 .png 或 .webp，项目用 .skinsmith；否则为文件夹。</translation>
    </message>
    <message>
        <source>A .skinsmith for a project, a .png or .webp for a bare atlas, or a folder for the contract’s own format.</source>
        <translation>项目用 .skinsmith，单独图集用 .png 或 .webp，规范自己的格式用文件夹。</translation>
    </message>
    <message>
        <source>A repair does not mend “%1”, so that cannot be skipped. It mends: %2.</source>
        <translation>修复不处理“%1”，因此无法跳过它。它处理的是：%2。</translation>
    </message>
    <message>
        <source>Mend edges, size, footing and the jump in one pass, and fit the contract.</source>
        <translation>一次修复边缘、大小、立足点和跳跃，并适配规范。</translation>
    </message>
    <message>
        <source>A folder, a .png or .webp for a bare atlas, or a .skinsmith project. For several skins, a folder to hold them.</source>
        <translation>文件夹、表示单独图集的 .png 或 .webp，或 .skinsmith 项目。多个皮肤时为存放它们的文件夹。</translation>
    </message>
    <message>
        <source>Leave this rule’s findings alone. One of %1.</source>
        <translation>不处理此规则的问题。可选 %1。</translation>
    </message>
    <message>
        <source>S&amp;tage Set-up</source>
        <translation>舞台设置(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Puppet</source>
        <translation>木偶(&amp;P)</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>从未保存</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>%1 Layout</source>
        <translation>%1布局</translation>
    </message>
    <message>
        <source>Hard prop</source>
        <translation>硬质道具</translation>
    </message>
    <message>
        <source>Drag the background to pan, and turn the wheel to zoom.</source>
        <translation>拖动背景可平移，滚动滚轮可缩放。</translation>
    </message>
    <message>
        <source>These are still poses that follow the pointer. The first looks straight up, and each next one 22.5° further clockwise, so the fifth looks to your right.</source>
        <translation>这些是跟随指针的静止姿势。第一个看向正上方，之后每个顺时针再转 22.5°，因此第五个看向你的右边。</translation>
    </message>
    <message>
        <source>Turn the eyes and the head, and lean a little. Each pose differs from the resting one, and keeps its size and its feet.</source>
        <translation>转动眼睛和头部，身体略微倾斜。每个姿势都要与待机姿势不同，并保持大小和双脚位置不变。</translation>
    </message>
    <message>
        <source>Draw the first eight as look-row-9.png and the others as look-row-10.png, or all of them as look.png.</source>
        <translation>将前八个画成 look-row-9.png，其余画成 look-row-10.png，或全部画成 look.png。</translation>
    </message>
    <message>
        <source>Look poses are imported under the contract codex-pet.</source>
        <translation>张望姿势按 codex-pet 规范导入。</translation>
    </message>
    <message>
        <source>Made the 16 look poses of a version 2 pet.</source>
        <translation>已生成版本 2 宠物的 16 个张望姿势。</translation>
    </message>
    <message>
        <source>Only a project, or a pet or atlas of %1, can be given look poses. Convert it to a pet first.</source>
        <translation>只有项目，或 %1 的宠物或图集，才能添加张望姿势。请先将其转换为宠物。</translation>
    </message>
    <message>
        <source>It seems to face left, and %1 to face right. If so, exchange the two.</source>
        <translation>它似乎朝左，而 %1 似乎朝右。如果是这样，请将两者互换。</translation>
    </message>
    <message>
        <source>It is turned the other way from %1, so any emblem reads backwards. Flip its frames.</source>
        <translation>它的朝向与 %1 相反，因此徽记都会是反的。请翻转它的各帧。</translation>
    </message>
    <message>
        <source>The legs keep one pose while the body bobs. Let the feet take turns.</source>
        <translation>身体在起伏，腿却保持同一姿势。请让双脚交替迈动。</translation>
    </message>
    <message>
        <source>It runs on its feet, but this clip shows work. Let it stand and be busy.</source>
        <translation>它在迈腿奔跑，但此片段表现的是工作。请让它站着忙碌。</translation>
    </message>
    <message>
        <source>A translucent glow surrounds the body, and will show as a haze on any background. Erase it.</source>
        <translation>身体周围有半透明的光晕，在任何背景上都会显得像一层雾。请将其擦除。</translation>
    </message>
    <message>
        <source>It looks like the pose at %1, so the pet never looks to one side. Draw the left and the right each on its own.</source>
        <translation>它与 %1 处的姿势看起来一样，因此宠物永远不会看向某一侧。请分别绘制向左和向右的姿势。</translation>
    </message>
    <message>
        <source>The poses are out of order. They run clockwise from straight up, each a little further round.</source>
        <translation>姿势顺序错乱。它们应从正上方起按顺时针排列，每个再多转一点。</translation>
    </message>
    <message>
        <source>It seems to look left, and the pose at %1 to look right. The circle runs clockwise, so 90° is your right.</source>
        <translation>它似乎向左看，而 %1 处的姿势似乎向右看。整圈按顺时针排列，因此 90° 是你的右边。</translation>
    </message>
    <message>
        <source>This is the neutral pose. Turn the eyes or the head toward its direction.</source>
        <translation>这是中立姿势。请将眼睛或头部转向对应的方向。</translation>
    </message>
    <message>
        <source>It looks like the pose at %1, which is the opposite direction.</source>
        <translation>它与 %1 处的姿势看起来一样，而那是相反的方向。</translation>
    </message>
    <message>
        <source>The body is %2% larger than in the next pose, at %1. Keep one size round the circle.</source>
        <translation>身体比下一个姿势（%1）大 %2%。请让整圈保持同一大小。</translation>
    </message>
    <message>
        <source>The body is %2% smaller than in the next pose, at %1. Keep one size round the circle.</source>
        <translation>身体比下一个姿势（%1）小 %2%。请让整圈保持同一大小。</translation>
    </message>
    <message>
        <source>The body jumps %2 px to the next pose, at %1. Keep it in one place.</source>
        <translation>到下一个姿势（%1）时，身体跳动了 %2 像素。请让它保持在原位。</translation>
    </message>
    <message>
        <source>The step to the next pose, at %1, is %2% of the steps beside it. Even them out.</source>
        <translation>到下一个姿势（%1）的变化幅度是相邻变化的 %2%。请使它们均匀。</translation>
    </message>
    <message>
        <source>It is one still frame. %1</source>
        <translation>它只有一个静止帧。%1</translation>
    </message>
    <message>
        <source>The feet creep one way and then snap back, so the loop jumps. Keep them in one place.</source>
        <translation>双脚朝一个方向慢慢偏移后又猛地弹回，因此循环会跳动。请让双脚保持在原位。</translation>
    </message>
    <message>
        <source>%1% of it has colours that are rare in %2. Match them to that.</source>
        <translation>其中 %1% 的颜色在 %2 中很少见。请使颜色与之一致。</translation>
    </message>
    <message>
        <source>The body ends in a straight cut %1 px long, at x = %2. Draw the missing part, or import the strip again with other cuts.</source>
        <translation>身体在 x = %2 处被平直切断，切口长 %1 像素。请补画缺失的部分，或换用其他切分线重新导入帧条。</translation>
    </message>
    <message>
        <source>It has look poses already.</source>
        <translation>它已经有张望姿势了。</translation>
    </message>
    <message>
        <source>%1 takes no version 2 pet. Use codex-pet.</source>
        <translation>%1 不接受版本 2 宠物。请使用 codex-pet。</translation>
    </message>
    <message>
        <source>Make a version 2 pet, with look poses. Given a pet in place of a drawing, add only those.</source>
        <translation>制作带张望姿势的版本 2 宠物。若给出的是宠物而不是一幅画，则只添加这些姿势。</translation>
    </message>
    <message>
        <source>2 adds the rows of look poses.</source>
        <translation>2 会添加张望姿势的行。</translation>
    </message>
    <message>
        <source>Left out: the look poses and the neutral pose, which only version 2 has.</source>
        <translation>未保留：张望姿势和中立姿势，只有版本 2 才有它们。</translation>
    </message>
    <message>
        <source>2 adds look poses, which a puppet makes; 1 leaves them out.</source>
        <translation>2 会添加由木偶生成的张望姿势；1 不含这些姿势。</translation>
    </message>
    <message>
        <source>The frames of this animated PNG are damaged. Export it again.</source>
        <translation>此 PNG 动画的帧已损坏。请重新导出。</translation>
    </message>
    <message>
        <source>An action reference board, if one comes with this, shows another character acting each row. Follow its poses, and nothing of its looks.</source>
        <translation>如果附有动作参考一览图，图中是另一个角色在演示各行动作。只参照其姿势，不要参照其外观。</translation>
    </message>
    <message>
        <source>A sheet `%1.yaml` starts with the frame `%2`.</source>
        <translation>精灵表 `%1.yaml` 从帧 `%2` 开始。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>Pixel art in a soft fantasy style, with muted colours and shapes that read when small. An outline, if there is one, is 1 px.</source>
        <translation>柔和奇幻风格的像素画，色彩淡雅，形状缩小后仍易辨认。如有轮廓线，宽度为 1 像素。</translation>
    </message>
    <message>
        <source>Everything is seen from above and at one scale, never isometric or from the side.</source>
        <translation>一切都采用俯视视角和同一比例，不要用等距或侧面视角。</translation>
    </message>
    <message>
        <source>The light comes from the north-west, which is the top left.</source>
        <translation>光线来自西北方，即左上方。</translation>
    </message>
    <message>
        <source>Leave out text, borders, photographic detail and banded gradients.</source>
        <translation>不要有文字、边框、照片般的细节和带色阶条纹的渐变。</translation>
    </message>
    <message>
        <source>What is clear has true alpha, with no key colour, halo or box of shadow.</source>
        <translation>透明处使用真正的 alpha 通道，不要有抠像色、光边或方框状阴影。</translation>
    </message>
    <message>
        <source>A mode has one to four frames, all of one size. The last leads back to the first.</source>
        <translation>每个模式有一到四帧，尺寸全部相同。最后一帧接回第一帧。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Name each frame `cells/FOLDER/NAME_MODE_FRAME.png`, in lower case, counting frames from 0. Do not join them into one image.</source>
        <translation>将每帧命名为 `cells/FOLDER/NAME_MODE_FRAME.png`，使用小写，帧从 0 数起。不要把它们拼成一张图像。</translation>
    </message>
    <message>
        <source>List the modes and their frames in the sheet’s YAML, with the default mode first, and add the sheet to `manifest.yaml`.</source>
        <translation>在精灵表的 YAML 中列出各模式及其帧，默认模式排在最前，并将精灵表加入 `manifest.yaml`。</translation>
    </message>
    <message>
        <source>Give the `tile_id` and `sprite_modes` that an item or NPC would use it by.</source>
        <translation>给出物品或 NPC 引用它时所用的 `tile_id` 和 `sprite_modes`。</translation>
    </message>
    <message>
        <source>This is a video, or an image in a video’s format. Import a video by itself; save an image as PNG or WebP.</source>
        <translation>这是视频，或采用视频格式的图像。视频请单独导入；图像请保存为 PNG 或 WebP。</translation>
    </message>
    <message>
        <source>The tiles of “%1” became plain pixels.</source>
        <translation>“%1”的图块已转为普通像素。</translation>
    </message>
    <message>
        <source>“%1” changes its place among the layers in some frames. It now keeps one place.</source>
        <translation>“%1”在某些帧中的图层顺序不同。现在它固定在一个位置。</translation>
    </message>
    <message>
        <source>has its tiles in another file</source>
        <translation>的图块存放在另一个文件中</translation>
    </message>
    <message>
        <source>must lie within the image</source>
        <translation>必须位于图像内</translation>
    </message>
    <message numerus="yes">
        <source>The sheet lacks %n frame(s) of the tag “%1”.</source>
        <translation>
            <numerusform>精灵表缺少标签“%1”的 %n 帧。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n label(s)</source>
        <translation>
            <numerusform>%n 处文字标注</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 条线</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n border(s)</source>
        <translation>
            <numerusform>%n 个边框</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stray mark(s)</source>
        <translation>
            <numerusform>%n 处杂点</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: the frames and captions between the panels.</source>
        <translation>未保留：各画格之间的边框和说明文字。</translation>
    </message>
    <message>
        <source>Every clip</source>
        <translation>所有片段</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n frame(s) (%1)</source>
        <translation>
            <numerusform>已导入 %n 帧（%1）</numerusform>
        </translation>
    </message>
    <message>
        <source>taken from “%1”.</source>
        <translation>取自“%1”。</translation>
    </message>
    <message>
        <source>left out %1.</source>
        <translation>已略去 %1。</translation>
    </message>
    <message>
        <source>some poses touched, and were parted.</source>
        <translation>有些姿势相互接触，已将其分开。</translation>
    </message>
    <message>
        <source>the background is a painted checkerboard, and was cleared.</source>
        <translation>背景是画上去的棋盘格，已清除。</translation>
    </message>
    <message>
        <source>The character came out only %1 px tall, because %2 frame %3 is %4. Most likely poses touch there, or a line or a label is joined to one. Part them with cuts, or clean the source.</source>
        <translation>角色最终只有 %1 像素高，因为 %2 第 %3 帧的尺寸为 %4。很可能是那里的姿势相互接触，或有线条、文字标注与姿势相连。请用切分线将其分开，或清理源图。</translation>
    </message>
    <message>
        <source>%1: made by flipping the other run.</source>
        <translation>%1：由另一侧跑步翻转生成。</translation>
    </message>
    <message>
        <source>%1 is missing. To make it, turn on Flip a run to make the other (--mirror-run).</source>
        <translation>缺少 %1。可翻转另一侧跑步来生成（--mirror-run）。</translation>
    </message>
    <message>
        <source>%1: chose %2 of its %3 poses, at even steps.</source>
        <translation>%1：从 %3 个姿势中等间隔选取了 %2 个。</translation>
    </message>
    <message>
        <source>%1: held its %3 poses to make %2 frames.</source>
        <translation>%1：让 %3 个姿势停留，凑成 %2 帧。</translation>
    </message>
    <message numerus="yes">
        <source>%1: found %n pose(s), and its row takes %2.</source>
        <translation>
            <numerusform>%1：找到 %n 个姿势，而该行需要 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>If that is wrong, move the cuts, which are at %1.</source>
        <translation>如果不对，请移动切分线，它们位于 %1。</translation>
    </message>
    <message>
        <source>Scaled to %1%.</source>
        <translation>已缩放至 %1%。</translation>
    </message>
    <message>
        <source>Its layers look different here than in its own merged picture.</source>
        <translation>它的图层在这里的效果与其自带的合并图像不同。</translation>
    </message>
    <message>
        <source>The layer “%1” is a plain background, and was hidden.</source>
        <translation>图层“%1”是纯色背景，已隐藏。</translation>
    </message>
    <message>
        <source>“%1” was ungrouped, so that its layers still blend with those below it.</source>
        <translation>已解散图层组“%1”，使其中的图层仍能与下方图层混合。</translation>
    </message>
    <message>
        <source>This is not an Aseprite, OpenRaster or Photoshop file.</source>
        <translation>这不是 Aseprite、OpenRaster 或 Photoshop 文件。</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>已合并</translation>
    </message>
    <message numerus="yes">
        <source>Kept its %n layer(s).</source>
        <translation>
            <numerusform>已保留其 %n 个图层。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its layers were merged, because the import changed the picture. Open the file in the studio to keep them.</source>
        <translation>由于导入改变了图像，其图层已合并。要保留图层，请在工作室中打开该文件。</translation>
    </message>
    <message>
        <source>Its merged picture was used, because its layers cannot be kept as they look.</source>
        <translation>由于无法按原有效果保留图层，已使用其合并图像。</translation>
    </message>
    <message>
        <source>This is Photoshop’s large format, PSB. Save it as PSD.</source>
        <translation>这是 Photoshop 的大型文档格式 PSB。请保存为 PSD。</translation>
    </message>
    <message>
        <source>bitmap</source>
        <translation>位图</translation>
    </message>
    <message>
        <source>greyscale</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>indexed</source>
        <translation>索引颜色</translation>
    </message>
    <message>
        <source>Its colours are %1-bit %2. Save it as 8- or 16-bit RGB.</source>
        <translation>它的颜色模式是 %1 位 %2。请保存为 8 位或 16 位 RGB。</translation>
    </message>
    <message>
        <source>multichannel</source>
        <translation>多通道</translation>
    </message>
    <message>
        <source>“%1” is an adjustment layer, and was left out.</source>
        <translation>“%1”是调整图层，未保留。</translation>
    </message>
    <message>
        <source>“%1” was text, a shape, a fill or a smart object, and became plain pixels.</source>
        <translation>“%1”原为文字、形状、填充或智能对象，已转为普通像素。</translation>
    </message>
    <message>
        <source>The file holds no pixels for “%1”, which is left empty.</source>
        <translation>文件中没有“%1”的像素，因此将其留空。</translation>
    </message>
    <message>
        <source>The layer effects of “%1” were left out.</source>
        <translation>“%1”的图层效果未保留。</translation>
    </message>
    <message>
        <source>The vector mask of “%1” was left out.</source>
        <translation>“%1”的矢量蒙版未保留。</translation>
    </message>
    <message>
        <source>The mask of “%1” was applied, so what it hid is gone.</source>
        <translation>已应用“%1”的蒙版，被它遮住的内容已不存在。</translation>
    </message>
    <message>
        <source>The Photoshop file is truncated or damaged. Save it again.</source>
        <translation>该 Photoshop 文件不完整或已损坏。请重新保存。</translation>
    </message>
    <message>
        <source>Its pixels are packed in an unknown way. Save it again.</source>
        <translation>它的像素采用了未知的压缩方式。请重新保存。</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>%1: what was drawn on the layer “%2” is replaced. Other layers are kept.</source>
        <translation>%1：图层“%2”上所画的内容被替换。其他图层保留。</translation>
    </message>
    <message>
        <source>“%1” was not imported.</source>
        <translation>“%1”未导入。</translation>
    </message>
    <message>
        <source>The project’s copy of “%1” is damaged. Import the file again.</source>
        <translation>项目中“%1”的副本已损坏。请重新导入该文件。</translation>
    </message>
    <message>
        <source>It has over %1 frames, which is the limit. Trim it, or pick a part with Import a Video in the studio.</source>
        <translation>它超过了 %1 帧的上限。请将其剪短，或在工作室中用“导入视频”选取一段。</translation>
    </message>
    <message>
        <source>The tag “%1” has no frames, and was left out.</source>
        <translation>标签“%1”没有帧，已略去。</translation>
    </message>
    <message>
        <source>The tag “%1” runs past the last frame, and was cut short.</source>
        <translation>标签“%1”超出了最后一帧，已截短。</translation>
    </message>
    <message>
        <source>Reading a video needs the program ffmpeg, which was not found. Install it, or export the frames as pictures.</source>
        <translation>读取视频需要 ffmpeg 程序，但未找到。请安装它，或将各帧导出为图片。</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg 5.1 or later.</source>
        <translation>读取视频需要 ffmpeg 5.1 或更高版本。</translation>
    </message>
    <message>
        <source>No picture could be read from it. Use an MP4, MOV or WebM file.</source>
        <translation>无法从中读取任何画面。请使用 MP4、MOV 或 WebM 文件。</translation>
    </message>
    <message>
        <source>A drawing gives one still frame. Animate it to get more.</source>
        <translation>一幅画只能得到一个静止帧。为它制作动画可得到更多帧。</translation>
    </message>
    <message>
        <source>Clips that play under another name: %1.</source>
        <translation>以其他名称播放的片段：%1。</translation>
    </message>
    <message>
        <source>No clip suits these, so another will play in their place: %1.</source>
        <translation>以下状态没有合适的片段，将由其他片段代为播放：%1。</translation>
    </message>
    <message>
        <source>Left out, since no state plays them: %1.</source>
        <translation>以下片段没有状态会播放，因此未保留：%1。</translation>
    </message>
    <message>
        <source>Each clip now loops at one rate.</source>
        <translation>现在每个片段都以匀速循环播放。</translation>
    </message>
    <message>
        <source>Fitted the head into %1, in at most %2 colours.</source>
        <translation>已将头部适配到 %1，最多使用 %2 种颜色。</translation>
    </message>
    <message>
        <source>Fitted the whole body into %1, in at most %2 colours.</source>
        <translation>已将全身适配到 %1，最多使用 %2 种颜色。</translation>
    </message>
    <message>
        <source>The art’s own pixels fit, and were kept.</source>
        <translation>图稿原有的像素放得下，已原样保留。</translation>
    </message>
    <message>
        <source>No eyes were found, so look at the face.</source>
        <translation>未找到眼睛，请检查一下脸部。</translation>
    </message>
    <message>
        <source>the name, the author and the licence, which a sheet has no place for</source>
        <translation>名称、作者和许可证，精灵表中没有存放它们的位置</translation>
    </message>
    <message>
        <source>Only a skin or a drawing can be made small.</source>
        <translation>只有皮肤或一幅画才能缩小。</translation>
    </message>
    <message>
        <source>Its first frame is empty.</source>
        <translation>它的第一帧是空的。</translation>
    </message>
    <message>
        <source>Snapped it to a grid of %1 px.</source>
        <translation>已对齐到 %1 像素的网格。</translation>
    </message>
    <message>
        <source>It shows no grid of enlarged pixels to snap to.</source>
        <translation>其中没有可供对齐的放大像素网格。</translation>
    </message>
    <message>
        <source>Not written: end the name in .png.</source>
        <translation>未写入：文件名须以 .png 结尾。</translation>
    </message>
    <message>
        <source>The pack pairs a prop with “%1”, and no clip is called that.</source>
        <translation>舞台包为“%1”配了道具，但没有叫这个名称的片段。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消。未写入任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n different picture(s) of %1 are too many for a GIF or a WebP. Write a video instead.</source>
        <translation>
            <numerusform>%n 幅 %1 的不同画面对 GIF 或 WebP 来说太多了。请改为写入视频。</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing a video needs the program ffmpeg. Install it, or write a GIF or a WebP.</source>
        <translation>写入视频需要 ffmpeg 程序。请安装它，或改为写入 GIF 或 WebP。</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <translation>ffmpeg 无法写入视频：%1</translation>
    </message>
    <message>
        <source>There are %1 skins, and a line-up holds at most %2.</source>
        <translation>共有 %1 个皮肤，而一张合影最多容纳 %2 个。</translation>
    </message>
    <message>
        <source>must be “built-in”</source>
        <translation>必须是“built-in”</translation>
    </message>
    <message>
        <source>These parts of SVG are not drawn: %1. Export the picture as PNG to keep them.</source>
        <translation>SVG 的以下部分不会绘制：%1。要保留它们，请将图片导出为 PNG。</translation>
    </message>
    <message>
        <source>It has no “story”.</source>
        <translation>它没有“story”。</translation>
    </message>
    <message>
        <source>“%1” is too long for the stage, and is cut short.</source>
        <translation>“%1”太长，舞台上放不下，已截短。</translation>
    </message>
    <message>
        <source>No font on this computer has these letters: %1</source>
        <translation>此电脑上没有包含这些字符的字体：%1</translation>
    </message>
    <message>
        <source>The story is over %1 minutes long, which is the limit.</source>
        <translation>故事时长超过了 %1 分钟的上限。</translation>
    </message>
    <message>
        <source>%1 will look the same as a project, with these changes.</source>
        <translation>%1 成为项目后外观不变，但有以下更改。</translation>
    </message>
    <message>
        <source>The layers of %1 cannot be kept as they look. Its merged picture can.</source>
        <translation>%1 的图层无法按原有效果保留，但其合并图像可以。</translation>
    </message>
    <message>
        <source>Open a Layered File</source>
        <translation>打开分层文件</translation>
    </message>
    <message>
        <source>Open the &amp;Layers</source>
        <translation>打开图层(&amp;L)</translation>
    </message>
    <message>
        <source>Open the &amp;Merged Picture</source>
        <translation>打开合并图像(&amp;M)</translation>
    </message>
    <message>
        <source>Sound needs the plug-in skinsmith-media, which did not load: %1</source>
        <translation>声音需要 skinsmith-media 插件，但它未能加载：%1</translation>
    </message>
    <message>
        <source>brief: Give the board a name of its own with --board FILE.png.</source>
        <translation>brief：请用 --board FILE.png 为一览图单独命名。</translation>
    </message>
    <message>
        <source>brief: The sample acts none of this, so there is no board.</source>
        <translation>brief：示例角色不演示其中任何动作，因此没有一览图。</translation>
    </message>
    <message>
        <source>Also draw the sample acting each row, as a reference.</source>
        <translation>同时绘制示例角色演示各行动作的图，以供参考。</translation>
    </message>
    <message>
        <source>--pet-version is for a pet, an atlas or a project.</source>
        <translation>--pet-version 适用于宠物、图集或项目。</translation>
    </message>
    <message>
        <source>--snap-pixels goes with --half-block or --to flatland, or turns one drawing into a .png.</source>
        <translation>--snap-pixels 须与 --half-block 或 --to flatland 一起使用，或用于将一幅画转为 .png。</translation>
    </message>
    <message>
        <source>--half-block goes with --to avatar.</source>
        <translation>--half-block 须与 --to avatar 一起使用。</translation>
    </message>
    <message>
        <source>Convert a skin to another format, naming what is left out.</source>
        <translation>将皮肤转换为另一种格式，并列出未保留的内容。</translation>
    </message>
    <message>
        <source>With --to avatar, shrink it to 24×24 for any terminal.</source>
        <translation>与 --to avatar 一起使用时，缩小到 24×24 以适用于任何终端。</translation>
    </message>
    <message>
        <source>Make a skin from raw strips, frame files, a sheet, an animation, a video or a layered file.</source>
        <translation>用原始帧条、帧文件、精灵表、动画、视频或分层文件制作皮肤。</translation>
    </message>
    <message>
        <source>Choose or hold frames, so that each clip has as many as its row.</source>
        <translation>选取帧或让帧停留，使每个片段的帧数与所在行一致。</translation>
    </message>
    <message>
        <source>Make a missing run by flipping the other.</source>
        <translation>翻转另一侧跑步来生成缺少的一侧。</translation>
    </message>
    <message>
        <source>What a 24×24 avatar or a Flatland3 sprite shows: head or body.</source>
        <translation>24×24 头像或 Flatland3 精灵显示的部分：head 或 body。</translation>
    </message>
    <message>
        <source>The side of a Flatland3 sprite’s cells; 64 unless given.</source>
        <translation>Flatland3 精灵单元格的边长；默认为 64。</translation>
    </message>
    <message>
        <source>First snap enlarged pixel art to its true grid.</source>
        <translation>先将放大的像素画对齐到其真实网格。</translation>
    </message>
    <message>
        <source>--crop takes head or body, and is for a 24×24 avatar or a Flatland3 sprite.</source>
        <translation>--crop 的值为 head 或 body，适用于 24×24 头像或 Flatland3 精灵。</translation>
    </message>
    <message>
        <source>--cell-size is for a Flatland3 sprite.</source>
        <translation>--cell-size 适用于 Flatland3 精灵。</translation>
    </message>
    <message>
        <source>A stage is written as png, gif, webp, mp4 or webm, and --format must agree with a file’s name.</source>
        <translation>舞台可写为 png、gif、webp、mp4 或 webm，且 --format 必须与文件名一致。</translation>
    </message>
    <message>
        <source>A story is written as gif, webp, mp4 or webm.</source>
        <translation>故事可写为 gif、webp、mp4 或 webm。</translation>
    </message>
    <message>
        <source>A PNG shows only the last --clip. A GIF or a video plays them all.</source>
        <translation>PNG 只显示最后一个 --clip。GIF 或视频会播放全部。</translation>
    </message>
    <message>
        <source>--story takes no --clip, --all-clips or --line-up.</source>
        <translation>--story 不能与 --clip、--all-clips 或 --line-up 一起使用。</translation>
    </message>
    <message>
        <source>A line-up is one file, of one clip.</source>
        <translation>合影是单个文件，只含一个片段。</translation>
    </message>
    <message>
        <source>A .png of one frame; a .gif, .webp, .mp4 or .webm that plays; or a folder.</source>
        <translation>单帧的 .png；可播放的 .gif、.webp、.mp4 或 .webm；或文件夹。</translation>
    </message>
    <message>
        <source>The clip, by either of its names. Several play in turn.</source>
        <translation>片段，可用它的任一名称。多个片段会依次播放。</translation>
    </message>
    <message>
        <source>Play the story in this preset, or “tour” for all nine states.</source>
        <translation>播放此预设中的故事，或用“tour”播放全部九种状态。</translation>
    </message>
    <message>
        <source>Put all the skins side by side on one stage.</source>
        <translation>将所有皮肤并排放在一个舞台上。</translation>
    </message>
    <message>
        <source>Make the picture 2, 3 or 4 times as large.</source>
        <translation>放大为 2、3 或 4 倍。</translation>
    </message>
    <message>
        <source>For a folder: png, gif, webp, mp4 or webm.</source>
        <translation>用于文件夹：png、gif、webp、mp4 或 webm。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>A reviewer has asked for changes.</source>
        <translation>审核者要求修改。</translation>
    </message>
    <message>
        <source>It has changed since it was reviewed. Review it again.</source>
        <translation>审核之后它有改动。请重新审核。</translation>
    </message>
    <message>
        <source>Nobody has reviewed it yet.</source>
        <translation>还没有人审核过它。</translation>
    </message>
    <message>
        <source>It has the same art as %1, or nearly.</source>
        <translation>它的图画与 %1 相同或几乎相同。</translation>
    </message>
    <message>
        <source>Its files take %1 KB, and the gallery allows %2 KB.</source>
        <translation>它的文件共 %1 KB，图库允许 %2 KB。</translation>
    </message>
    <message>
        <source>The gallery requires %1. Add it.</source>
        <translation>图库要求有 %1。请添加。</translation>
    </message>
    <message>
        <source>The gallery does not allow this file. Remove it.</source>
        <translation>图库不允许此文件。请移除。</translation>
    </message>
    <message>
        <source>Its id is “%1”, and its folder is “%2”. Make them the same.</source>
        <translation>它的 ID 是“%1”，文件夹是“%2”。请让两者一致。</translation>
    </message>
    <message>
        <source>There is no revision “%1” to compare with. %2</source>
        <translation>没有可供比较的修订“%1”。%2</translation>
    </message>
    <message>
        <source>It says “%1”, and submission.json says “%2”. Ask the author which is right.</source>
        <translation>它写的是“%1”，而 submission.json 写的是“%2”。请向作者确认哪个正确。</translation>
    </message>
    <message>
        <source>Warning: the skin declares “%1”, and was written with “%2”. Only its owner can change that.</source>
        <translation>警告：皮肤声明的是“%1”，写入的却是“%2”。只有其所有者才能更改。</translation>
    </message>
    <message>
        <source>--format takes one of %1. --json is the same as --format json.</source>
        <translation>--format 须为 %1 之一。--json 等同于 --format json。</translation>
    </message>
    <message>
        <source>There is nothing to check: each skin is unchanged or ignored.</source>
        <translation>没有需要检查的内容：每个皮肤都未改动或已被忽略。</translation>
    </message>
    <message numerus="yes">
        <source>It had %n more finding(s) already in %1.</source>
        <translation>
            <numerusform>另有 %n 个问题在 %1 中已经存在。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check only skins that changed since this git revision, for findings that are new or worse.</source>
        <translation>只检查自该 git 修订以来有改动的皮肤，并只报告新增或加重的问题。</translation>
    </message>
    <message>
        <source>Fail unless a reviewer has approved every clip as it is now.</source>
        <translation>除非审核者已批准每个片段的当前状态，否则判为失败。</translation>
    </message>
    <message>
        <source>text, json, sarif or github.</source>
        <translation>text、json、sarif 或 github。</translation>
    </message>
    <message numerus="yes">
        <source>only hidden RGB changed in %n frame(s)</source>
        <translation>
            <numerusform>%n 帧仅隐藏 RGB 有变化</numerusform>
        </translation>
    </message>
    <message>
        <source>Its sheet is %1, and must be %2 to be given look poses. Repair it first.</source>
        <translation>它的精灵表为 %1，必须是 %2 才能添加张望姿势。请先修复。</translation>
    </message>
    <message>
        <source>Required changes</source>
        <translation>必须修改</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>建议查看</translation>
    </message>
    <message>
        <source>All skins</source>
        <translation>全部皮肤</translation>
    </message>
    <message>
        <source>every clip</source>
        <translation>所有片段</translation>
    </message>
    <message>
        <source>For example, %1</source>
        <translation>例如，%1</translation>
    </message>
    <message>
        <source>Run this, look at the result, and use it in place of the skin.</source>
        <translation>运行此命令，查看结果，然后用它替换该皮肤。</translation>
    </message>
    <message>
        <source>Asked for by the reviewer</source>
        <translation>审阅者的要求</translation>
    </message>
    <message>
        <source>No reason was given.</source>
        <translation>未说明原因。</translation>
    </message>
    <message>
        <source>No errors, and waiting for a review</source>
        <translation>没有错误，等待审阅</translation>
    </message>
    <message>
        <source>the skin needs a new decision</source>
        <translation>皮肤需要重新决定</translation>
    </message>
    <message>
        <source>the skin as a whole needs changes</source>
        <translation>皮肤整体需要修改</translation>
    </message>
    <message>
        <source>Ask for Changes</source>
        <translation>要求修改</translation>
    </message>
    <message>
        <source>Decide on the Skin</source>
        <translation>对皮肤作出决定</translation>
    </message>
    <message>
        <source>The decision and the comment open the report.</source>
        <translation>决定和评语会放在报告开头。</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决定</translation>
    </message>
    <message>
        <source>Approve every clip</source>
        <translation>批准所有片段</translation>
    </message>
    <message>
        <source>Compare with Git</source>
        <translation>与 Git 比较</translation>
    </message>
    <message>
        <source>Name a branch, a tag or a commit.</source>
        <translation>请输入分支、标签或提交。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message numerus="yes">
        <source>%n skin(s) differ.</source>
        <translation>
            <numerusform>%n 个皮肤有差异。</numerusform>
        </translation>
    </message>
    <message>
        <source>--clip and --frame are for one skin.</source>
        <translation>--clip 和 --frame 只适用于单个皮肤。</translation>
    </message>
    <message>
        <source>report: Name the report with -o FILE.html, a folder of pages with -o DIR, or a summary with -o FILE.md.</source>
        <translation>report：请用 -o FILE.html 指定报告，用 -o DIR 指定多页文件夹，或用 -o FILE.md 指定摘要。</translation>
    </message>
    <message>
        <source>The report; with .md, its summary; or a folder, for a page for each skin. It can be repeated.</source>
        <translation>报告文件；.md 为摘要；若为文件夹，则每个皮肤一页。可重复指定。</translation>
    </message>
    <message>
        <source>A line-up takes no --prop, --name, --state or --status.</source>
        <translation>并排展示不接受 --prop、--name、--state 或 --status。</translation>
    </message>
    <message>
        <source>Keep results, and use them again for skins that have not changed.</source>
        <translation>保存结果，并对未改动的皮肤重复使用。</translation>
    </message>
    <message>
        <source>Cancelled. The skins before that one are done.</source>
        <translation>已取消。之前的皮肤已处理完毕。</translation>
    </message>
    <message>
        <source>Done for %1 of %2.</source>
        <translation>已完成 %1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>This is a whole catalog. Open it, and waive there.</source>
        <translation>这是整个目录。请打开它，在其中豁免。</translation>
    </message>
    <message>
        <source>Choose a Folder for the Repaired Skins</source>
        <translation>选择存放修复后皮肤的文件夹</translation>
    </message>
    <message>
        <source>Repair the Selected Skins</source>
        <translation>修复所选皮肤</translation>
    </message>
    <message>
        <source>The selected skins have no warning to waive.</source>
        <translation>所选皮肤没有可豁免的警告。</translation>
    </message>
    <message>
        <source>It is waived in each selected skin that has it, until that art changes.</source>
        <translation>在每个出现该警告的所选皮肤中豁免，直到相应画面改动为止。</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>A waiver needs a reason.</source>
        <translation>豁免需要说明理由。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Side by side, the frames of “%1” would be %2, which is too large for one picture.</source>
        <translation>“%1”的各帧并排后为 %2，对一张图片来说太大。</translation>
    </message>
    <message>
        <source>Its canvas is now %1, so its frames cannot be found. Set it back to %2.</source>
        <translation>画布现在是 %1，因此找不到各帧。请改回 %2。</translation>
    </message>
    <message>
        <source>The clip’s frames have been removed or scaled since it was sent, so this save was not taken.</source>
        <translation>发送之后该片段的帧已被删除或缩放，因此未采用这次保存。</translation>
    </message>
    <message>
        <source>Edit in another program</source>
        <translation>在其他程序中编辑</translation>
    </message>
    <message>
        <source>“%1” is not a format that a project can be exported to.</source>
        <translation>项目不能导出为“%1”格式。</translation>
    </message>
    <message>
        <source>One bracket holds over %1 items or levels, which is the limit.</source>
        <translation>一对括号内的项目或层级超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>the puppet</source>
        <translation>木偶</translation>
    </message>
    <message>
        <source>the layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>the art at its original size</source>
        <translation>原始尺寸的图稿</translation>
    </message>
    <message>
        <source>%1, for which these files have no place</source>
        <translation>%1（这些文件中没有它的位置）</translation>
    </message>
    <message>
        <source>%1 has %2 frames, and its row holds %3</source>
        <translation>%1 有 %2 帧，而它的行只能容纳 %3 帧</translation>
    </message>
    <message>
        <source>the exact timing of %1</source>
        <translation>%1 的精确时长</translation>
    </message>
    <message>
        <source>the frames of %1, whose cells another clip plays too</source>
        <translation>%1 的帧（另一个片段也播放这些单元格）</translation>
    </message>
    <message>
        <source>%1 is gone, and these files must have it</source>
        <translation>%1 已不存在，而这些文件必须包含它</translation>
    </message>
    <message>
        <source>the art in %1, which could not be read</source>
        <translation>%1 中无法读取的图稿</translation>
    </message>
    <message>
        <source>the details that you changed</source>
        <translation>你更改的详细信息</translation>
    </message>
    <message>
        <source>The branch changes this submodule, which is not checked out. Run “git submodule update --init” first.</source>
        <translation>分支更改了此子模块，但它尚未检出。请先运行“git submodule update --init”。</translation>
    </message>
    <message>
        <source>The branch changes this file. That counts once it is merged, so look at the change.</source>
        <translation>分支更改了此文件。合并后才会生效，请查看这项更改。</translation>
    </message>
    <message>
        <source>This clone is too shallow to show where the branch left “%1”. Run “git fetch --unshallow” first.</source>
        <translation>此克隆太浅，无法确定分支从“%1”的何处分出。请先运行“git fetch --unshallow”。</translation>
    </message>
    <message>
        <source>The branch has no commit in common with “%1”.</source>
        <translation>分支与“%1”没有共同的提交。</translation>
    </message>
    <message>
        <source>Its earlier version is in Git LFS, and has not been fetched. Run “git lfs fetch” for that revision.</source>
        <translation>其早期版本在 Git LFS 中，尚未获取。请对该修订运行“git lfs fetch”。</translation>
    </message>
    <message>
        <source>Change the contract</source>
        <translation>更改规范</translation>
    </message>
    <message>
        <source>Make a project</source>
        <translation>创建项目</translation>
    </message>
    <message>
        <source>This cell is not one of the clip’s frames.</source>
        <translation>此单元格不是该片段的帧。</translation>
    </message>
    <message>
        <source>“%1” and “%2” move or change apart, so merging them would tear the animation. Attach both to one bone, or bake the puppet to plain frames first.</source>
        <translation>“%1”和“%2”各自移动或变化，合并会撕裂动画。请把两者挂到同一根骨骼上，或先把木偶烘焙为普通帧。</translation>
    </message>
    <message>
        <source>%1 has %2 frames, and a package’s strip holds %3</source>
        <translation>%1 有 %2 帧，而包的帧条只能容纳 %3 帧</translation>
    </message>
    <message>
        <source>Only a skin whose frames are whole cells can be saved as a project. Import it instead.</source>
        <translation>只有各帧都是完整单元格的皮肤才能另存为项目。请改用导入。</translation>
    </message>
    <message>
        <source>Not written, because the project would not open again. Undo the last change. %1</source>
        <translation>未写入，因为项目将无法再次打开。请撤销上一次更改。%1</translation>
    </message>
    <message>
        <source>Rename it to %1, so that it is read.</source>
        <translation>请将其重命名为 %1，才会被读取。</translation>
    </message>
    <message>
        <source>%1. Turn on Fit every clip to its row (--fit-frames), or import into a .skinsmith project, which keeps them all.</source>
        <translation>%1。请开启“让每个片段适配所在行”（--fit-frames），或导入到 .skinsmith 项目以保留全部帧。</translation>
    </message>
    <message>
        <source>%1, so the rest are left empty. To hold frames longer and fill the row, turn on Fit every clip to its row (--fit-frames).</source>
        <translation>%1，其余单元格留空。要延长各帧以填满该行，请开启“让每个片段适配所在行”（--fit-frames）。</translation>
    </message>
    <message numerus="yes">
        <source>%1: kept %n frame(s) of your own.</source>
        <translation>
            <numerusform>%1：保留了你自己的 %n 帧。</numerusform>
        </translation>
    </message>
    <message>
        <source>A project holds at most %1 frames of %2, and this has %3.</source>
        <translation>一个项目最多容纳 %1 个 %2 的帧，而此项目有 %3 个。</translation>
    </message>
    <message>
        <source>Not written, because it cannot be cropped into the contract’s frames.</source>
        <translation>未写入，因为无法按规范的帧进行裁切。</translation>
    </message>
    <message>
        <source>Did not write %1.</source>
        <translation>未写入 %1。</translation>
    </message>
    <message>
        <source>Not written: this file is in the way, and Skinsmith did not make it. Choose another name.</source>
        <translation>未写入：此处已有文件，且不是 Skinsmith 生成的。请另选名称。</translation>
    </message>
    <message>
        <source>There is not enough memory to open it.</source>
        <translation>内存不足，无法打开。</translation>
    </message>
    <message>
        <source>This ffmpeg has no H.264 encoder, which an MP4 needs. Write a WebM instead.</source>
        <translation>此 ffmpeg 没有 MP4 所需的 H.264 编码器。请改为输出 WebM。</translation>
    </message>
    <message>
        <source>Here all frames of a clip last equally long. To hold one longer, use Repeat as a Link.</source>
        <translation>这里一个片段的所有帧时长相同。要让某一帧停留更久，请使用“以链接方式重复”。</translation>
    </message>
    <message>
        <source>%1 --force goes ahead anyway.</source>
        <translation>%1 使用 --force 可强制执行。</translation>
    </message>
    <message>
        <source>Every finding counts as new. %1</source>
        <translation>所有问题都算作新增。%1</translation>
    </message>
    <message>
        <source>“%1” is not a layer of paint, so it cannot be carried.</source>
        <translation>“%1”不是绘画图层，因此无法传递。</translation>
    </message>
    <message>
        <source>“%1” is a part of the puppet, so what is painted on it is in every frame already.</source>
        <translation>“%1”是木偶的部件，画在上面的内容已经出现在每一帧中。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>Erased %1</source>
        <translation>擦除 %1</translation>
    </message>
    <message>
        <source>A puppet’s frames come from its poses. Pose a new frame, or bake the puppet to plain frames first.</source>
        <translation>木偶的帧来自它的姿势。请摆出新的一帧，或先将木偶烘焙为普通帧。</translation>
    </message>
    <message>
        <source>%1 is empty or has another size, so no frame can be made from it.</source>
        <translation>%1 为空或尺寸不同，无法用它生成新帧。</translation>
    </message>
    <message>
        <source>Frames %1 and %2 of %3 are too different for a frame to be made between them.</source>
        <translation>%3 的第 %1 帧和第 %2 帧差别太大，无法生成中间帧。</translation>
    </message>
    <message>
        <source>%1 does not have a frame on each side.</source>
        <translation>%1 并非两侧都有帧。</translation>
    </message>
    <message>
        <source>%1 has only one frame, so there is nothing to come between.</source>
        <translation>%1 只有一帧，无法插入中间帧。</translation>
    </message>
    <message>
        <source>%1: made %2 evenly spaced frames from its %3 poses.</source>
        <translation>%1：用它的 %3 个姿势生成了 %2 个均匀分布的帧。</translation>
    </message>
    <message>
        <source>%1: some poses are too different for an in-between, and are held.</source>
        <translation>%1：有些姿势差别太大，无法生成中间帧，已改为重复。</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Hidden or not there</source>
        <translation>被遮挡或不存在</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>已传递</translation>
    </message>
    <message>
        <source>Drawn by you</source>
        <translation>由你绘制</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始帧</translation>
    </message>
    <message>
        <source>The place is unsure, so nothing was painted there. Put the pin on it.</source>
        <translation>位置不确定，因此未在该处绘制。请把图钉放到正确位置。</translation>
    </message>
    <message>
        <source>The place seems hidden or missing here. If it is not, put the pin on it.</source>
        <translation>该位置在此帧中似乎被遮挡或不存在。如果并非如此，请把图钉放上去。</translation>
    </message>
    <message>
        <source>Change this drawing, and the other frames follow.</source>
        <translation>修改这幅图，其他帧会随之改变。</translation>
    </message>
    <message>
        <source>Drag the pin to correct this frame and those like it.</source>
        <translation>拖动图钉可修正此帧及与它相似的帧。</translation>
    </message>
    <message>
        <source>Click each corner. Press Enter, or click the first one, to close it.</source>
        <translation>依次点击每个顶点。按 Enter 或点击第一个顶点即可闭合。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Like the front colour</source>
        <translation>与前景色相近</translation>
    </message>
    <message>
        <source>Reds</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Oranges</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellows</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Greens</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Cyans</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Blues</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Magentas</source>
        <translation>洋红</translation>
    </message>
    <message>
        <source>Hues within</source>
        <translation>色相范围</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>仿制</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>修复画笔</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Eraser hardness</source>
        <translation>橡皮擦硬度</translation>
    </message>
    <message>
        <source>Eraser opacity</source>
        <translation>橡皮擦不透明度</translation>
    </message>
    <message>
        <source>Paint over a mark to take it away.</source>
        <translation>在瑕疵上涂抹即可去除。</translation>
    </message>
    <message>
        <source>Alt-click what to copy, then paint.</source>
        <translation>按住 Alt 点击要复制的位置，然后涂抹。</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全部勾选</translation>
    </message>
    <message>
        <source>It is %1, and the frame is %2. Edit the frame alone, at its own size.</source>
        <translation>它的尺寸是 %1，而该帧是 %2。请按原尺寸单独编辑该帧。</translation>
    </message>
    <message>
        <source>It has lost its transparency. Save it as a PNG with an alpha channel.</source>
        <translation>它已丢失透明度。请保存为带 Alpha 通道的 PNG。</translation>
    </message>
    <message>
        <source>It is the same as %1, so there is nothing to carry.</source>
        <translation>它与 %1 相同，没有可传递的内容。</translation>
    </message>
    <message numerus="yes">
        <source>Carried the edit to %n frame(s).</source>
        <translation>
            <numerusform>已将修改传递到 %n 帧。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some or all of it was left out where its place is unsure: %1.</source>
        <translation>在位置不确定的帧中，修改被部分或全部略去：%1。</translation>
    </message>
    <message>
        <source>Left alone, because the place is hidden or not there: %1.</source>
        <translation>因位置被遮挡或不存在而保持不变：%1。</translation>
    </message>
    <message>
        <source>Name the frame with --from CLIP:FRAME, and its edited picture with --edited FILE.</source>
        <translation>请用 --from CLIP:FRAME 指定帧，并用 --edited FILE 指定编辑后的图片。</translation>
    </message>
    <message>
        <source>Rebuilt %1 from its neighbours.</source>
        <translation>已根据相邻帧重建 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n frame(s).</source>
        <translation>
            <numerusform>%1 现在有 %n 帧。</numerusform>
        </translation>
    </message>
    <message>
        <source>One of them is held. The studio takes pins.</source>
        <translation>已重复其中一帧。可在工作室中添加图钉。</translation>
    </message>
    <message>
        <source>Name the clip with --clip, and give either --frame N or --frames COUNT.</source>
        <translation>请用 --clip 指定片段，并给出 --frame N 或 --frames COUNT。</translation>
    </message>
    <message>
        <source>Not written: this skin’s files cannot hold the result (%1). End the name in .skinsmith to write a project.</source>
        <translation>未写入：此皮肤的文件无法容纳该结果（%1）。请以 .skinsmith 结尾命名，以写入项目。</translation>
    </message>
    <message>
        <source>Make an edit of one frame on the same part of the body in every frame.</source>
        <translation>把对一帧的修改应用到每一帧的同一身体部位。</translation>
    </message>
    <message>
        <source>The frame that was edited, such as idle:0.</source>
        <translation>被编辑的帧，例如 idle:0。</translation>
    </message>
    <message>
        <source>A picture of that frame after the edit.</source>
        <translation>该帧编辑后的图片。</translation>
    </message>
    <message>
        <source>Carry it only to this clip. It can be given more than once.</source>
        <translation>只传递到此片段。可多次指定。</translation>
    </message>
    <message>
        <source>Rebuild a frame from its neighbours, or give a clip more or fewer frames.</source>
        <translation>根据相邻帧重建一帧，或增减片段的帧数。</translation>
    </message>
    <message>
        <source>The clip to change.</source>
        <translation>要修改的片段。</translation>
    </message>
    <message>
        <source>Rebuild this frame.</source>
        <translation>重建此帧。</translation>
    </message>
    <message>
        <source>Give the clip this many evenly spaced frames.</source>
        <translation>让片段具有这么多均匀分布的帧。</translation>
    </message>
    <message>
        <source>As --fit-frames, but make in-betweens where that would hold a frame.</source>
        <translation>与 --fit-frames 相同，但用中间帧代替重复帧。</translation>
    </message>
    <message>
        <source>Give a film in-betweens, so that it plays smoothly.</source>
        <translation>为影片添加中间帧，使其播放流畅。</translation>
    </message>
    <message>
        <source>%1: left the widest or tallest poses smaller, so that the character keeps its height. For one size throughout, it would shrink to %2%.</source>
        <translation>%1：最宽或最高的姿势保持较小，以保住角色的高度。若要全部同一大小，角色会缩小到 %2%。</translation>
    </message>
    <message>
        <source>What is new or worse since %1:</source>
        <translation>自 %1 以来新增或变差的问题：</translation>
    </message>
    <message>
        <source>The most visible faults</source>
        <translation>最明显的问题</translation>
    </message>
    <message>
        <source>The command below does this.</source>
        <translation>下面的命令可以完成这项修改。</translation>
    </message>
    <message>
        <source>Little of it can be found in %1, so it looks like another character. Draw it again from that.</source>
        <translation>它与 %1 几乎没有相同之处，看起来像另一个角色。请照着那一帧重画。</translation>
    </message>
    <message>
        <source>Something that %1 does not have touches the body, such as an object or a speech bubble. Erase it.</source>
        <translation>有 %1 中没有的东西与身体相连，例如物体或对话气泡。请擦除它。</translation>
    </message>
    <message>
        <source>This part has another colour than in %1. Give it that colour again.</source>
        <translation>这个部分的颜色与 %1 不同。请改回那个颜色。</translation>
    </message>
    <message>
        <source>A part that %1 has here is missing, and nothing hides it. Put it back.</source>
        <translation>%1 在此处的一个部分不见了，也没有东西遮住它。请补回来。</translation>
    </message>
    <message>
        <source>This part is on the other side in %1. Move it there.</source>
        <translation>这个部分在 %1 中位于另一侧。请把它移过去。</translation>
    </message>
    <message>
        <source>It is turned the other way from %1, so any emblem reads backwards. Flip it.</source>
        <translation>它的朝向与 %1 相反，徽记会是反的。请翻转它。</translation>
    </message>
    <message>
        <source>The character faces left, and should face the front or the right. Flip every clip but the runs, and then put any lettering right.</source>
        <translation>角色朝左，而它应朝前或朝右。请翻转除奔跑以外的所有片段，再把文字改正。</translation>
    </message>
    <message>
        <source>The body is translucent here, and is solid in %1. Make it solid.</source>
        <translation>身体在这里是半透明的，而在 %1 中不透明。请改为不透明。</translation>
    </message>
    <message>
        <source>%1 px inside the body are see-through, as when a background is keyed out of the art too. Paint them in.</source>
        <translation>身体内部有 %1 像素是透明的，像是抠除背景时连画面也抠掉了。请补画。</translation>
    </message>
    <message>
        <source>The body rises by %1 px, so the jump never leaves the ground. Raise its middle frames.</source>
        <translation>身体只升起 %1 像素，跳跃没有离开地面。请抬高中间的几帧。</translation>
    </message>
    <message>
        <source>The jump ends about %1 px below where %2 stands, with its feet outside the cell. Move it up, and restore what was lost.</source>
        <translation>跳跃结束时比 %2 站立的位置低约 %1 像素，脚已在单元格之外。请上移，并补回丢失的部分。</translation>
    </message>
    <message>
        <source>The jump ends %1 px below where %2 stands. Move it %1 px up.</source>
        <translation>跳跃结束时比 %2 站立的位置低 %1 像素。请上移 %1 像素。</translation>
    </message>
    <message>
        <source>The jump ends %1 px above where %2 stands. Move it %1 px down.</source>
        <translation>跳跃结束时比 %2 站立的位置高 %1 像素。请下移 %1 像素。</translation>
    </message>
    <message>
        <source>The body is %1% larger than in %2. Scale it to %3%.</source>
        <translation>身体比 %2 中大 %1%。请缩放到 %3%。</translation>
    </message>
    <message>
        <source>The body is %1% smaller than in %2. Scale it to %3%.</source>
        <translation>身体比 %2 中小 %1%。请缩放到 %3%。</translation>
    </message>
    <message>
        <source>If a pose does not fit</source>
        <translation>姿势放不下时</translation>
    </message>
    <message>
        <source>Let that pose be smaller</source>
        <translation>让该姿势小一些</translation>
    </message>
    <message>
        <source>Shrink the whole character</source>
        <translation>缩小整个角色</translation>
    </message>
    <message>
        <source>Name a PATH, or list the skins’ folders in %1.</source>
        <translation>请给出路径，或在 %1 中列出皮肤所在的文件夹。</translation>
    </message>
    <message>
        <source>“%1” has no fix. The command fix lists those that have one.</source>
        <translation>“%1”没有修正方法。fix 命令会列出有修正方法的规则。</translation>
    </message>
    <message>
        <source>Apply this rule’s fix too, such as clean.shadow.</source>
        <translation>同时应用此规则的修正，例如 clean.shadow。</translation>
    </message>
    <message>
        <source>Shrink the character as far as it takes to give every pose one size.</source>
        <translation>按需缩小角色，使所有姿势大小一致。</translation>
    </message>
    <message>
        <source>Identit&amp;y</source>
        <translation>一致性(&amp;Y)</translation>
    </message>
    <message>
        <source>The model sheet</source>
        <translation>设定图</translation>
    </message>
    <message numerus="yes">
        <source>Draw one picture with %n still pose(s), in rows of three, apart from each other and at one size.</source>
        <translation>
            <numerusform>在一张图中画 %n 个静止姿势，每行三个，彼此分开，大小一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each pose is the height of its action: the widest stride, the top of the leap, the deepest slump.</source>
        <translation>每个姿势都是动作的顶点：最大的步幅、跳跃的最高点、最低落的一刻。</translation>
    </message>
    <message>
        <source>In the first, the arms and legs stand clear of the body, and the eyes are open.</source>
        <translation>第一个姿势的手臂和腿要与身体分开，眼睛睁开。</translation>
    </message>
    <message>
        <source>Leave out shadows, floors, sparkles, speed lines, numbers and captions.</source>
        <translation>不要画阴影、地面、闪光、速度线、编号和说明文字。</translation>
    </message>
    <message>
        <source>A model sheet is for all the clips of a skin or a pet.</source>
        <translation>设定图用于皮肤或宠物的全部片段。</translation>
    </message>
    <message>
        <source>These clips are acted by drawings of their own: %1.</source>
        <translation>这些片段使用各自的图画：%1。</translation>
    </message>
    <message>
        <source>must have one time for each key</source>
        <translation>必须为每个关键帧给出一个时间</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>This picture seems to hold %1 characters. Crop it to one, or give a model sheet with a pose for each of the %2 clips.</source>
        <translation>这张图片似乎有 %1 个角色。请裁剪到只剩一个，或提供一张设定图，为 %2 个片段各画一个姿势。</translation>
    </message>
    <message>
        <source>No clip is acted by the puppet, so there is nothing to match this drawing’s size to.</source>
        <translation>没有片段由木偶表演，因此无法确定这张图画的大小。</translation>
    </message>
    <message>
        <source>A puppet can have at most %1 bones.</source>
        <translation>木偶最多只能有 %1 根骨骼。</translation>
    </message>
    <message>
        <source>The pose stretches “%1” too far. Bring it nearer to its rest.</source>
        <translation>这个姿势把“%1”拉得太长。请让它更接近静止位置。</translation>
    </message>
    <message>
        <source>The pose folds “%1” over itself. Bend it less.</source>
        <translation>这个姿势使“%1”自身折叠。请减小弯曲。</translation>
    </message>
    <message>
        <source>The pose pulls “%1” off the body. Move it back to its joint.</source>
        <translation>这个姿势使“%1”脱离了身体。请把它移回关节处。</translation>
    </message>
    <message>
        <source>--pose must be CLIP=FILE, where CLIP is one of %1.</source>
        <translation>--pose 必须是 CLIP=FILE，其中 CLIP 为以下之一：%1。</translation>
    </message>
    <message>
        <source>A clip can have one drawing of its own, or two.</source>
        <translation>一个片段可以有一张或两张单独的图画。</translation>
    </message>
    <message>
        <source>Make a whole animated skin from one drawing, or from a model sheet.</source>
        <translation>用一张图画或一张设定图制作完整的动画皮肤。</translation>
    </message>
    <message>
        <source>How tall it stands in the cell, in pixels.</source>
        <translation>角色在单元格中的高度，以像素计。</translation>
    </message>
    <message>
        <source>Turn a front view three-quarter to the right.</source>
        <translation>把正面图向右转为四分之三侧面。</translation>
    </message>
    <message>
        <source>Draw any arm that is not found, in the character’s own colours.</source>
        <translation>用角色自身的颜色画出未找到的手臂。</translation>
    </message>
    <message>
        <source>brief: A model sheet needs no layout guide. Leave out -o.</source>
        <translation>brief：设定图不需要布局参考图。请去掉 -o。</translation>
    </message>
    <message>
        <source>Ask for one picture with a still pose for each clip, to give to animate.</source>
        <translation>要求一张为每个片段各画一个静止姿势的图片，供 animate 使用。</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>must be the name of a .png or .webp file, with no folder</source>
        <translation>必须是 .png 或 .webp 文件的名称，不带文件夹</translation>
    </message>
    <message>
        <source>The sheet has over %1 pages, which is the limit.</source>
        <translation>图集超过了 %1 页的上限。</translation>
    </message>
    <message>
        <source>This is not a packed sheet: it lists no frames.</source>
        <translation>这不是打包图集：其中没有列出任何帧。</translation>
    </message>
    <message>
        <source>“%1” has %2 characters. Shorten it to %3.</source>
        <translation>“%1”有 %2 个字符。请缩短到 %3 个。</translation>
    </message>
    <message>
        <source>“%1” is missing. Add it, or export the pet again.</source>
        <translation>缺少“%1”。请添加它，或重新导出宠物。</translation>
    </message>
    <message>
        <source>The sheet is “%1”, and must be “%2”. Export the pet again under this contract.</source>
        <translation>图集是“%1”，必须是“%2”。请按此规范重新导出宠物。</translation>
    </message>
    <message>
        <source>The id “%1” must be plain, such as “%2”. Change it, and the folder’s name.</source>
        <translation>ID“%1”必须是简单的形式，如“%2”。请修改它和文件夹的名称。</translation>
    </message>
    <message>
        <source>The id is “%1”, and the folder is “%2”. Rename the folder, or install the pet.</source>
        <translation>ID 是“%1”，而文件夹是“%2”。请重命名文件夹，或安装该宠物。</translation>
    </message>
    <message>
        <source>A version 1 pet must have no “spriteVersionNumber”. Remove it, or export the pet again.</source>
        <translation>版本 1 的宠物不能有“spriteVersionNumber”。请删除它，或重新导出宠物。</translation>
    </message>
    <message>
        <source>The neutral cell, after the last frame of idle, is empty. Some runtimes show it at rest. Copy a frame of idle into it, or export the pet under hatch-pet or openpets.</source>
        <translation>idle 最后一帧之后的中性单元格为空，而有些运行时在休息时会显示它。请把 idle 的一帧复制进去，或按 hatch-pet 或 openpets 导出宠物。</translation>
    </message>
    <message>
        <source>It lists over %1 poses, which is the limit for one import.</source>
        <translation>其中列出的姿势超过了单次导入 %1 个的上限。</translation>
    </message>
    <message>
        <source>Line %1 is not valid XML: %2</source>
        <translation>第 %1 行不是有效的 XML：%2</translation>
    </message>
    <message>
        <source>This is not a Shimeji’s list of actions: it has no poses.</source>
        <translation>这不是 Shimeji 的动作列表：其中没有姿势。</translation>
    </message>
    <message>
        <source>Its picture “%1” was not found in the set’s img folder.</source>
        <translation>在该套图的 img 文件夹中没有找到图片“%1”。</translation>
    </message>
    <message>
        <source>The set has several characters. Only “%1” was read.</source>
        <translation>该套图有多个角色。只读取了“%1”。</translation>
    </message>
    <message>
        <source>The cut-out is a plain rectangle, so a page or a panel was probably taken for the character.</source>
        <translation>抠图是一个空白的矩形，很可能把纸张或面板当成了角色。</translation>
    </message>
    <message>
        <source>The cut-out is hollow, so the background probably leaked in through a gap in the outline.</source>
        <translation>抠图是空心的，背景很可能从轮廓的缺口漏了进去。</translation>
    </message>
    <message>
        <source>the seams of a checkerboard</source>
        <translation>棋盘格的接缝</translation>
    </message>
    <message>
        <source>the background is paper or is unevenly lit, so the character was cut out along its edges.</source>
        <translation>背景是纸张或光照不均，因此沿边缘抠出了角色。</translation>
    </message>
    <message>
        <source>the background is white, grey or black, so gaps in the character are kept. Magenta or green keys better.</source>
        <translation>背景是白色、灰色或黑色，因此保留了角色内部的空隙。品红色或绿色更容易抠除。</translation>
    </message>
    <message>
        <source>cleared two backgrounds, %1 and %2.</source>
        <translation>清除了两种背景：%1 和 %2。</translation>
    </message>
    <message>
        <source>A puppet can make the clips that are missing. Turn on Make the missing clips (--make-missing).</source>
        <translation>木偶可以生成缺少的片段。请打开“生成缺少的片段”（--make-missing）。</translation>
    </message>
    <message>
        <source>Made with a puppet: %1.</source>
        <translation>由木偶生成：%1。</translation>
    </message>
    <message>
        <source>Ignored, because no clip is left for them: %1.</source>
        <translation>已忽略，因为没有留给它们的片段：%1。</translation>
    </message>
    <message>
        <source>A grid of %1 cuts through the art, so the sheet probably has margins. Leave the grid out, and the poses will be found.</source>
        <translation>%1 的网格切开了图像，图集很可能带有边距。不指定网格即可自动找出姿势。</translation>
    </message>
    <message>
        <source>Left out: the seams of a checkerboard.</source>
        <translation>已去掉：棋盘格的接缝。</translation>
    </message>
    <message>
        <source>It is a version 2 pet. Export it with a version 1 copy.</source>
        <translation>这是版本 2 的宠物。请连同版本 1 副本一起导出。</translation>
    </message>
    <message>
        <source>Codex desktop app</source>
        <translation>Codex 桌面应用</translation>
    </message>
    <message>
        <source>Codex in a terminal</source>
        <translation>终端中的 Codex</translation>
    </message>
    <message>
        <source>hatch-pet’s validator</source>
        <translation>hatch-pet 的验证器</translation>
    </message>
    <message>
        <source>Its eyes are left open, since lids might spoil the face. Fit each eye’s box to the whole eye, or import a drawing of it shut.</source>
        <translation>眼睛保持睁开，因为画上眼睑可能会破坏面部。请让每只眼睛的框包住整只眼睛，或导入闭眼的图。</translation>
    </message>
    <message>
        <source>Much of the drawing was left out, so the cut-out is probably only a piece of the character.</source>
        <translation>图中有很多部分被去掉了，抠图很可能只是角色的一部分。</translation>
    </message>
    <message>
        <source>The cut-out is only %1 px tall, so it is probably a speck and not the character.</source>
        <translation>抠图只有 %1 像素高，很可能是污点而不是角色。</translation>
    </message>
    <message>
        <source>Its face was not found, so the look poses could only lean. Give the point between the eyes, as in “animate --look --face 96,70”.</source>
        <translation>没有找到它的脸，张望姿势只能倾斜身体。请给出两眼之间的点，如“animate --look --face 96,70”。</translation>
    </message>
    <message>
        <source>The poses at %1 and %2 are too unlike for in-betweens, so those between them are the puppet’s.</source>
        <translation>%1 和 %2 的姿势差别太大，无法生成中间帧，因此它们之间的姿势由木偶生成。</translation>
    </message>
    <message>
        <source>The main poses that are drawn were kept, and those beside them are in-betweens.</source>
        <translation>已画好的主要姿势得以保留，其两侧的姿势是中间帧。</translation>
    </message>
    <message>
        <source>Where Is the Face?</source>
        <translation>脸在哪里？</translation>
    </message>
    <message>
        <source>The face was not found. Click between the eyes.</source>
        <translation>没有找到脸。请单击两眼之间。</translation>
    </message>
    <message>
        <source>Make the Look Poses</source>
        <translation>生成张望姿势</translation>
    </message>
    <message>
        <source>The neutral pose</source>
        <translation>中性姿势</translation>
    </message>
    <message>
        <source>Click on the character first.</source>
        <translation>请先单击角色。</translation>
    </message>
    <message>
        <source>--face must be X,Y, in whole pixels.</source>
        <translation>--face 必须是 X,Y，以整像素计。</translation>
    </message>
    <message>
        <source>--face is not on the character.</source>
        <translation>--face 不在角色上。</translation>
    </message>
    <message>
        <source>For a pet, --pose must be POSE=FILE, once for each of %1 at most.</source>
        <translation>对于宠物，--pose 必须是 POSE=FILE，%1 中每个最多一次。</translation>
    </message>
    <message>
        <source>Correct it in the studio, with File → Animate a Drawing.</source>
        <translation>请在工作室中通过“文件 → 让一幅画动起来”修正。</translation>
    </message>
    <message>
        <source>The point between the eyes, if they are not found.</source>
        <translation>找不到眼睛时，两眼之间的点。</translation>
    </message>
    <message>
        <source>A drawing of its own for that clip, or for look-up, look-right, look-down or look-left. Give the option again for each.</source>
        <translation>该片段专用的图，或 look-up、look-right、look-down、look-left 的图。每个都要再给一次此选项。</translation>
    </message>
    <message>
        <source>A sentence about the skin. A pet that has none gets a plain one.</source>
        <translation>关于皮肤的一句话。没有描述的宠物会得到一句简单的描述。</translation>
    </message>
    <message>
        <source>--version-1-copy goes with --to pet, for a version 2 pet.</source>
        <translation>--version-1-copy 须与 --to pet 同用，用于版本 2 的宠物。</translation>
    </message>
    <message>
        <source>Write a version 2 pet, and a version 1 copy in PATH-v1.</source>
        <translation>写出版本 2 的宠物，并在 PATH-v1 写出版本 1 副本。</translation>
    </message>
    <message>
        <source>Make the clips that are missing, with a puppet of the first frame.</source>
        <translation>用第一帧做成的木偶生成缺少的片段。</translation>
    </message>
    <message>
        <source>It is a whole LPC sheet, of which only the walk was read.</source>
        <translation>这是一张完整的 LPC 图集，只读取了其中的行走动作。</translation>
    </message>
    <message>
        <source>“%1” is a group or a puppet’s part, so its drawings cannot be dragged.</source>
        <translation>“%1”是图层组或木偶的部件，其图画无法拖动。</translation>
    </message>
    <message>
        <source>frame durations</source>
        <translation>帧时长</translation>
    </message>
    <message>
        <source>way of playing</source>
        <translation>播放方式</translation>
    </message>
    <message>
        <source>poster frame</source>
        <translation>封面帧</translation>
    </message>
    <message>
        <source>the end of %1, which has %2 frames where an atlas holds %3</source>
        <translation>%1 的结尾：它有 %2 帧，而图集只能容纳 %3 帧</translation>
    </message>
    <message>
        <source>It cannot be cropped into the contract’s frames. Repair it first.</source>
        <translation>无法按规范裁切成帧。请先修复。</translation>
    </message>
    <message>
        <source>&amp;Mirror the View</source>
        <translation>镜像视图(&amp;M)</translation>
    </message>
    <message>
        <source>Turn the View &amp;Left</source>
        <translation>向左旋转视图(&amp;L)</translation>
    </message>
    <message>
        <source>Turn the View &amp;Right</source>
        <translation>向右旋转视图(&amp;R)</translation>
    </message>
    <message>
        <source>Put the View &amp;Upright</source>
        <translation>摆正视图(&amp;U)</translation>
    </message>
    <message>
        <source>The layers are merged, at the exported size. The project keeps them.</source>
        <translation>图层会按导出尺寸合并。项目中仍保留图层。</translation>
    </message>
    <message>
        <source>A skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Codex pet</source>
        <translation>Codex 宠物</translation>
    </message>
    <message>
        <source>A folder with the atlas and its manifest, for Codex and the programs that load its pets.</source>
        <translation>包含图集及其清单的文件夹，供 Codex 及能加载其宠物的程序使用。</translation>
    </message>
    <message>
        <source>Codex pet, installed</source>
        <translation>Codex 宠物（安装）</translation>
    </message>
    <message>
        <source>SmolForge package</source>
        <translation>SmolForge 皮肤包</translation>
    </message>
    <message>
        <source>Clanker Code avatar</source>
        <translation>Clanker Code 头像</translation>
    </message>
    <message>
        <source>It is redrawn in 24×24 pixels, which any terminal can show.</source>
        <translation>重绘为 24×24 像素，任何终端都能显示。</translation>
    </message>
    <message>
        <source>Clanker Code avatar, unchanged</source>
        <translation>Clanker Code 头像（原样）</translation>
    </message>
    <message>
        <source>It keeps its pixels. A large one needs a terminal that can show pictures.</source>
        <translation>保留原有像素。大头像需要能显示图片的终端。</translation>
    </message>
    <message>
        <source>Flatland3 sprite</source>
        <translation>Flatland3 精灵</translation>
    </message>
    <message>
        <source>A sheet in a sprite catalog. A large skin is redrawn as an NPC.</source>
        <translation>精灵目录中的一张表。大皮肤会重绘为 NPC。</translation>
    </message>
    <message>
        <source>Every frame in one PNG or WebP, with no manifest.</source>
        <translation>所有帧放在一张 PNG 或 WebP 中，没有清单。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Motion previews</source>
        <translation>动作预览</translation>
    </message>
    <message>
        <source>One looping file for each clip, at its true timing.</source>
        <translation>每个片段一个循环文件，按真实节奏播放。</translation>
    </message>
    <message>
        <source>A GIF has 256 colours and hard edges. A WebP loses nothing.</source>
        <translation>GIF 只有 256 色且边缘生硬。WebP 没有损失。</translation>
    </message>
    <message>
        <source>Every frame in one PNG, labelled, with its findings marked.</source>
        <translation>所有帧放在一张 PNG 中，带标签并标出问题。</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>The findings, verdicts and notes with their pictures, as a web page or as Markdown.</source>
        <translation>问题、结论和批注及其图片，可存为网页或 Markdown。</translation>
    </message>
    <message>
        <source>This clip’s layers</source>
        <translation>此片段的图层</translation>
    </message>
    <message>
        <source>An OpenRaster file, for Krita or GIMP.</source>
        <translation>OpenRaster 文件，供 Krita 或 GIMP 使用。</translation>
    </message>
    <message>
        <source>The timing, and the other clips.</source>
        <translation>时长，以及其他片段。</translation>
    </message>
    <message>
        <source>Pixel art at its true size</source>
        <translation>真实大小的像素画</translation>
    </message>
    <message>
        <source>Finds the grid of enlarged pixel art, and writes a PNG with one pixel for each square.</source>
        <translation>找出放大像素画的网格，写出每格一个像素的 PNG。</translation>
    </message>
    <message>
        <source>A GIF has 256 colours, and a video is compressed. A PNG or a WebP loses nothing.</source>
        <translation>GIF 只有 256 色，视频会被压缩。PNG 或 WebP 没有损失。</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>A still or a film</source>
        <translation>静帧或影片</translation>
    </message>
    <message>
        <source>This frame, this clip or the story, as it is set up in the Stage layout.</source>
        <translation>此帧、此片段或故事，按舞台布局中的设置导出。</translation>
    </message>
    <message>
        <source>A file for each clip, on this scene and with its own prop.</source>
        <translation>每个片段一个文件，使用此场景及各自的道具。</translation>
    </message>
    <message>
        <source>Each skin of a folder</source>
        <translation>文件夹中的每个皮肤</translation>
    </message>
    <message>
        <source>A line-up</source>
        <translation>合影</translation>
    </message>
    <message>
        <source>The props</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Every prop of the stage pack in one PNG.</source>
        <translation>舞台包的所有道具放在一张 PNG 中。</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Help on This Screen</source>
        <translation>当前界面的帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>About the &amp;Rule</source>
        <translation>关于此规则(&amp;R)</translation>
    </message>
    <message>
        <source>Open a Sam&amp;ple</source>
        <translation>打开示例(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>Trans&amp;form</source>
        <translation>变换(&amp;F)</translation>
    </message>
    <message>
        <source>Mar&amp;k</source>
        <translation>标记(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>布局(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Mirror and Turn</source>
        <translation>镜像与旋转(&amp;M)</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <translation>虚影</translation>
    </message>
    <message>
        <source>&amp;Pixels</source>
        <translation>像素(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reference Image</source>
        <translation>参考图(&amp;R)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>Dra&amp;wings</source>
        <translation>图画(&amp;W)</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>图层(&amp;A)</translation>
    </message>
    <message>
        <source>F&amp;rame</source>
        <translation>帧(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>问题(&amp;F)</translation>
    </message>
    <message>
        <source>Co&amp;ntract</source>
        <translation>规范(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Verdicts</source>
        <translation>结论(&amp;V)</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>比较(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Gallery</source>
        <translation>图库(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Sprites</source>
        <translation>精灵(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Skin</source>
        <translation>皮肤(&amp;S)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>A drawing</source>
        <translation>一幅画</translation>
    </message>
    <message>
        <source>Animate one picture into a whole skin.</source>
        <translation>把一张图做成完整的动画皮肤。</translation>
    </message>
    <message>
        <source>A strip or a sheet</source>
        <translation>一条帧条或一张表</translation>
    </message>
    <message>
        <source>Import poses from one picture, a GIF or a layered file.</source>
        <translation>从一张图片、GIF 或分层文件导入姿势。</translation>
    </message>
    <message>
        <source>A folder of strips</source>
        <translation>一个帧条文件夹</translation>
    </message>
    <message>
        <source>Import a strip, or some frames, for each clip.</source>
        <translation>为每个片段导入一条帧条或若干帧。</translation>
    </message>
    <message>
        <source>A pet or a project</source>
        <translation>一只宠物或一个项目</translation>
    </message>
    <message>
        <source>Open it to check, repair, change or export it.</source>
        <translation>打开后检查、修复、修改或导出。</translation>
    </message>
    <message>
        <source>A gallery</source>
        <translation>一个图库</translation>
    </message>
    <message>
        <source>Open a folder of skins, and review them all.</source>
        <translation>打开皮肤文件夹，逐一审阅。</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>还没有</translation>
    </message>
    <message>
        <source>Start a new skin, and draw it here.</source>
        <translation>新建皮肤，在这里绘制。</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>审阅板(&amp;B)</translation>
    </message>
    <message>
        <source>the id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>the description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>the version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>the author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>the licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>the source and the rights</source>
        <translation>来源与权利</translation>
    </message>
    <message>
        <source>the profiles</source>
        <translation>配置档</translation>
    </message>
    <message>
        <source>the badge</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>the timing</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>The pet is put where Codex on this computer looks for it.</source>
        <translation>把宠物放到本机 Codex 查找的位置。</translation>
    </message>
    <message>
        <source>It does not pass under %1: %2. You may want to repair it first.</source>
        <translation>它未通过“%1”：%2。建议先修复。</translation>
    </message>
    <message>
        <source>A strip for each clip, with the credits.</source>
        <translation>每个片段一条帧条，附署名。</translation>
    </message>
    <message>
        <source>A PNG like this for each skin.</source>
        <translation>为每个皮肤生成一张这样的 PNG。</translation>
    </message>
    <message>
        <source>The skins of the gallery that is showing, or of a folder, together and with their names.</source>
        <translation>当前图库或某个文件夹中的皮肤同台，并附名字。</translation>
    </message>
    <message>
        <source>Before import %1</source>
        <translation>导入前 %1</translation>
    </message>
    <message>
        <source>%1: the frames that you painted on are kept on the hidden layer “%2”.</source>
        <translation>%1：你画过的帧保留在隐藏图层“%2”上。</translation>
    </message>
</context>
<context>
    <name>skinsmith::TracesView</name>
    <message>
        <source>Traces</source>
        <translation>测量曲线</translation>
    </message>
    <message>
        <source>Each frame’s measurements, in pixels. The contract requires values to stay in a green band. A grey band is only a guide.</source>
        <translation>各帧的测量值，单位为像素。绿色区间是规范对此片段的要求；灰色区间仅供参考。</translation>
    </message>
</context>
<context>
    <name>skinsmith::VerdictBadge</name>
    <message>
        <source>Passes</source>
        <translation>通过</translation>
    </message>
    <message numerus="yes">
        <source>Fails: %n problem(s)</source>
        <translation>
            <numerusform>未通过：%n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>画 %1</translation>
    </message>
</context>
<context>
    <name>skinsmith::VideoDialog</name>
    <message>
        <source>Import a Video</source>
        <translation>导入视频</translation>
    </message>
    <message>
        <source>Mark the part that you want, or take the suggested loop. The ticked frames play above, and go on to be keyed.</source>
        <translation>标记所需的部分，或采用建议的循环。勾选的帧会在上方播放，随后进行抠像。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>读取起点</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选取</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Frames to pick</source>
        <translation>要选取的帧数</translation>
    </message>
    <message>
        <source>&amp;Start here</source>
        <translation>从此处开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;End here</source>
        <translation>到此处结束(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Whole video</source>
        <translation>整段视频(&amp;W)</translation>
    </message>
    <message>
        <source>Suggest a &amp;loop</source>
        <translation>建议循环(&amp;L)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) from %1 s to %2 s.</source>
        <translation>
            <numerusform>%n 帧，从 %1 秒到 %2 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Only %2 pictures are read at a time.</source>
        <translation>%1每次只读取 %2 张画面。</translation>
    </message>
</context>
<context>
    <name>skinsmith::ViewArea</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>Zoom to Fi&amp;t</source>
        <translation>适应窗口(&amp;T)</translation>
    </message>
    <message>
        <source>Play &amp;All Rows</source>
        <translation>播放所有行(&amp;A)</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>帧总览</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Play all</source>
        <translation>全部播放</translation>
    </message>
    <message>
        <source>%1, %2   ·   RGBA %3 %4 %5 %6   ·   %7</source>
        <translation>%1, %2   ·   RGBA %3 %4 %5 %6   ·   %7</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Copied the lines for an item or an NPC</source>
        <translation>已复制物品或 NPC 所需的几行</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>审阅板</translation>
    </message>
</context>
<context>
    <name>skinsmith::Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
</context>
<context>
    <name>skinsmith::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>A clean skin</source>
        <translation>合格的皮肤</translation>
    </message>
    <message>
        <source>A flawed skin</source>
        <translation>有缺陷的皮肤</translation>
    </message>
    <message>
        <source>An avatar</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>A sprite catalog</source>
        <translation>精灵目录库</translation>
    </message>
    <message>
        <source>A puppet to pose</source>
        <translation>可摆姿势的木偶</translation>
    </message>
    <message>
        <source>What do you have?</source>
        <translation>你手头有什么？</translation>
    </message>
    <message>
        <source>You can also drop a skin here. F1 opens the manual.</source>
        <translation>也可以把皮肤拖到这里。按 F1 打开手册。</translation>
    </message>
</context>
<context>
    <name>skinsmith::Workspace</name>
    <message>
        <source>This is for the Draw layout.</source>
        <translation>仅用于绘制布局。</translation>
    </message>
</context>
</TS>
