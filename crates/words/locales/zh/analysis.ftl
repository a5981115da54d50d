## Analysis and the solver

stop = 停止
line-count = { $n } 路
fewer-lines = 减少变化
more-lines = 增加变化
other-engine = 外部引擎…
solving = 正在算杀…
engine-help = 分析会一直进行，直到你停止。VCF 是连续冲四取胜，VCT 是连续冲四、活三取胜。
effort = 深度 { $depth } · { $time } · { $nodes } 个局面
outside-effort = 它的最佳着法和原始输出 · { $time }
analyst-failed = 外部引擎没有给出分析：{ $cause }
fault-uneven-stones = 无法发送这个局面：它不是双方轮流落子形成的，引擎会认错执子颜色。
win-in = { $n } 步胜
loss-in = { $n } 步负
only-points = 只算…
without-points = 排除…
all-points = 全部点位
click-points = 请在棋盘上点选。
find-vcf = 找 VCF
find-vct = 找 VCT
defences = 防点
win-found = { $side }有 { $kind }，{ $n } 步胜。变化已加入棋谱，按 → 逐手查看。
win-none = { $side }没有 { $kind }。
win-none-allowed = { $side }没有从允许的点位起手的 { $kind }。
win-unknown = 时间已到：没有找到{ $side }的 { $kind }，但也不能排除。
threat-is = { $side }做了杀，有 { $kind }：{ $line }。
threat-none = { $side }没有做杀，不需要防守。
threat-unknown = 没有找到{ $side }的威胁，但也不能排除。
defences-win = 反先即可取胜：{ $points }。
defences-stop = 以下任一点都能防住：{ $points }。
defences-delay = 只能拖延的冲四：{ $points }。
defences-unsure = 未能算清：{ $points }。
defences-none = 没有能直接防住的点。

## Merging

unmerged = 另一个文件中的以下内容没有合并进来：
unmerged-lines = { $n } 路变化的后半段，其中有当前规则不允许的着法
unmerged-properties = 与当前棋谱冲突或无法随棋盘旋转的 SGF 属性：{ $names }
