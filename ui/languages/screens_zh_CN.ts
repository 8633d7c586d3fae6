<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AlarmPage</name>
    <message>
        <source>Alarms now</source>
        <translation>当前报警</translation>
    </message>
    <message>
        <source>Alarm history</source>
        <translation>历史报警</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>操作记录</translation>
    </message>
    <message>
        <source>Acknowledge all</source>
        <translation>全部确认</translation>
    </message>
    <message>
        <source>The newest {}.</source>
        <translation>最近 {} 条。</translation>
    </message>
    <message>
        <source>Acknowledging silences an alarm; only its cause clears it.</source>
        <translation>确认只表示已知晓；排除原因后报警才会消除。</translation>
    </message>
    <message>
        <source>No alarms.</source>
        <translation>无报警。</translation>
    </message>
    <message>
        <source>ALARM</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>WARNING</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>UNACKNOWLEDGED</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已消除</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>发生</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>{what}: {subject}</source>
        <translation>{what}：{subject}</translation>
    </message>
</context>
<context>
    <name>AlarmStrip</name>
    <message>
        <source>{cause}. {action}</source>
        <translation>{cause}。{action}</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>{} unacknowledged</source>
        <translation>{} 条未确认</translation>
    </message>
    <message>
        <source>No alarms</source>
        <translation>无报警</translation>
    </message>
    <message>
        <source>Cleared: {title} (began {since})</source>
        <translation>已消除：{title}（始于 {since}）</translation>
    </message>
    <message>
        <source>ALARM {since}   {title}</source>
        <translation>报警 {since}   {title}</translation>
    </message>
    <message>
        <source>WARNING {since}   {title}</source>
        <translation>警告 {since}   {title}</translation>
    </message>
</context>
<context>
    <name>ChoicePrompt</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>CoilFacts</name>
    <message>
        <source>Coil</source>
        <translation>卷号</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>缺陷数</translation>
    </message>
    <message>
        <source>Not inspected</source>
        <translation>未检测</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>周期性缺陷</translation>
    </message>
    <message>
        <source>Coil before</source>
        <translation>上一卷</translation>
    </message>
    <message>
        <source>{:,.1f} m</source>
        <translation>{:,.1f} m</translation>
    </message>
    <message>
        <source>every {} mm</source>
        <translation>周期 {} mm</translation>
    </message>
</context>
<context>
    <name>CoilMapView</name>
    <message>
        <source>No coil yet</source>
        <translation>尚无卷材</translation>
    </message>
    <message>
        <source>not inspected</source>
        <translation>未检测</translation>
    </message>
    <message>
        <source>every {:,.0f} mm</source>
        <translation>周期 {:,.0f} mm</translation>
    </message>
</context>
<context>
    <name>CoilPage</name>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Whole
coil</source>
        <translation>整卷</translation>
    </message>
    <message>
        <source>Back
to live</source>
        <translation>返回
实时</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Coils</source>
        <translation>卷记录</translation>
    </message>
    <message>
        <source>NOT INSPECTED: {}</source>
        <translation>未检测：{}</translation>
    </message>
    <message>
        <source>HELD: coil {}. Touch a mark</source>
        <translation>已定格：卷 {}。请点选一处缺陷</translation>
    </message>
    <message>
        <source>HELD: {} at {:,.2f} m, {:,.0f} mm long</source>
        <translation>已定格：{}，位于 {:,.2f} m，长 {:,.0f} mm</translation>
    </message>
    <message>
        <source>{}. Its image is not stored</source>
        <translation>{}。未保存其图像</translation>
    </message>
    <message>
        <source>{:,.0f} m, marks: {:,}</source>
        <translation>{:,.0f} m，{:,} 处缺陷</translation>
    </message>
    <message>
        <source>Which coil?</source>
        <translation>查看哪一卷？</translation>
    </message>
</context>
<context>
    <name>CompareTab</name>
    <message>
        <source>Keep the light now as {}</source>
        <translation>将当前光照存为 {}</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Nothing kept yet</source>
        <translation>尚未保存方案</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>已保存 {}</translation>
    </message>
</context>
<context>
    <name>CountsPanel</name>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Not inspected</source>
        <translation>未检测</translation>
    </message>
    <message>
        <source>Shift {}, since {}</source>
        <translation>班次：{}，{} 起</translation>
    </message>
    <message>
        <source>Reject rate over the last {} parts: {}</source>
        <translation>最近 {} 件的剔除率：{}</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Region</source>
        <translation>检测区</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>屏蔽区</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>工件</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>手绘</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>拍照</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as new</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>These changes are not saved yet. Undo takes them back.</source>
        <translation>这些修改尚未保存，可按“撤销”还原。</translation>
    </message>
    <message>
        <source>Of the last {parts} parts, {failed} fail with these limits.
Rejects that would pass: {newly_passed}
Passes that would fail: {newly_failed}</source>
        <translation>按此限值，最近 {parts} 件中有 {failed} 件不合格。
不合格变为合格：{newly_passed}
合格变为不合格：{newly_failed}</translation>
    </message>
    <message>
        <source>No recent part was judged by this model.</source>
        <translation>该模型最近没有检测过工件。</translation>
    </message>
    <message>
        <source>No image yet: touch Picture</source>
        <translation>尚无图像：请按“拍照”</translation>
    </message>
    <message>
        <source>Reference view</source>
        <translation>基准图像</translation>
    </message>
    <message>
        <source>The reference: a good part is in place</source>
        <translation>基准图像：良品已放到位</translation>
    </message>
    <message>
        <source>Only to draw on</source>
        <translation>仅作绘制区域的底图</translation>
    </message>
    <message>
        <source>Take a picture now, as</source>
        <translation>立即拍照，用作</translation>
    </message>
    <message>
        <source>The regions: look everywhere</source>
        <translation>检测区：改为检测全图</translation>
    </message>
    <message>
        <source>The ignored areas</source>
        <translation>屏蔽区</translation>
    </message>
    <message>
        <source>The reference: an empty fixture may then pass</source>
        <translation>基准图像：清除后空夹具可能被判合格</translation>
    </message>
    <message>
        <source>Saved {}. It takes effect once it is loaded.</source>
        <translation>已保存 {}，加载后生效。</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>工件</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Marked
only</source>
        <translation>仅看
已标注</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Not inspected</source>
        <translation>未检测</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Part. Empty for all.</source>
        <translation>工件号。留空表示全部。</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>Last 8 hours</source>
        <translation>最近 8 小时</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>From, until...</source>
        <translation>自定起止时间…</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>From</source>
        <translation>开始时间</translation>
    </message>
</context>
<context>
    <name>FiltersTab</name>
    <message>
        <source>Raw</source>
        <translation>原图</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中值滤波</translation>
    </message>
    <message>
        <source>Illumination field</source>
        <translation>光照场</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>滤波核</translation>
    </message>
    <message>
        <source>The model&apos;s
own</source>
        <translation>模型
原值</translation>
    </message>
    <message>
        <source>Close up</source>
        <translation>特写</translation>
    </message>
    <message>
        <source>{}: contrast {:.0f}, to noise {:.1f}</source>
        <translation>{}：对比度 {:.0f}，对比噪声比 {:.1f}</translation>
    </message>
    <message>
        <source>Drag a box round a defect to see what each step leaves.</source>
        <translation>框选一处缺陷，查看每步处理后它还剩多少。</translation>
    </message>
    <message>
        <source>! This {}</source>
        <translation>! 此设置{}</translation>
    </message>
    <message>
        <source>The blocks&apos; side in pixels</source>
        <translation>分块边长（像素）</translation>
    </message>
    <message>
        <source>The median&apos;s kernel</source>
        <translation>中值滤波核</translation>
    </message>
</context>
<context>
    <name>GradePanel</name>
    <message>
        <source>NO COIL</source>
        <translation>无卷材</translation>
    </message>
    <message>
        <source>the web has not moved</source>
        <translation>带材尚未运行</translation>
    </message>
    <message>
        <source>NO GRADE</source>
        <translation>未判级</translation>
    </message>
    <message>
        <source>{} SO FAR</source>
        <translation>暂为 {} 级</translation>
    </message>
    <message>
        <source>FAIL SO FAR</source>
        <translation>暂为不合格</translation>
    </message>
    <message>
        <source>GRADE {}</source>
        <translation>{} 级</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>不合格</translation>
    </message>
</context>
<context>
    <name>ImageView</name>
    <message>
        <source>No image yet</source>
        <translation>尚无图像</translation>
    </message>
    <message>
        <source>{:.0f} s</source>
        <translation>{:.0f} 秒</translation>
    </message>
    <message>
        <source>{:.0f} min</source>
        <translation>{:.0f} 分钟</translation>
    </message>
    <message>
        <source>Not live: last frame {} ago</source>
        <translation>非实时：最后一帧在 {}前</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
</context>
<context>
    <name>InspectionPage</name>
    <message>
        <source>Overlay</source>
        <translation>叠加图</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原图</translation>
    </message>
    <message>
        <source>Compensated</source>
        <translation>补偿图</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全图</translation>
    </message>
    <message>
        <source>Back
to live</source>
        <translation>返回
实时</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>存图</translation>
    </message>
    <message>
        <source>HELD: part {}, not live</source>
        <translation>已定格：工件 {}，非实时</translation>
    </message>
    <message>
        <source>No image for this frame</source>
        <translation>此帧无图像</translation>
    </message>
    <message>
        <source>not online</source>
        <translation>未联机</translation>
    </message>
    <message>
        <source>no camera</source>
        <translation>无相机</translation>
    </message>
    <message>
        <source>loading the recipe</source>
        <translation>正在加载配方</translation>
    </message>
    <message>
        <source>no recipe is loaded</source>
        <translation>未加载配方</translation>
    </message>
    <message>
        <source>inspection is stopped</source>
        <translation>检测已停止</translation>
    </message>
    <message>
        <source>waiting for a part</source>
        <translation>等待工件</translation>
    </message>
    <message>
        <source>test mode</source>
        <translation>测试模式</translation>
    </message>
    <message>
        <source>the lighting is being set up</source>
        <translation>正在调试光源</translation>
    </message>
    <message>
        <source>the source has ended</source>
        <translation>图像源已结束</translation>
    </message>
    <message>
        <source>Last rejects. Touch one to hold it.</source>
        <translation>最近剔除的工件。点选可定格查看。</translation>
    </message>
</context>
<context>
    <name>KioskLatch</name>
    <message>
        <source>Only an engineer who is logged in can close the station.</source>
        <translation>只有已登录的工程师才能关闭检测站。</translation>
    </message>
</context>
<context>
    <name>LadlePage</name>
    <message>
        <source>Off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Advisory</source>
        <translation>指导</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>安全回退</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>In phase</source>
        <translation>本阶段时长</translation>
    </message>
    <message>
        <source>Argon used</source>
        <translation>氩气用量</translation>
    </message>
    <message>
        <source>Eye too large</source>
        <translation>渣眼过大</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>存图</translation>
    </message>
    <message>
        <source>rim</source>
        <translation>包沿</translation>
    </message>
    <message>
        <source>NOT MEASURED</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>Try {} NL/min. Not in Auto: {}</source>
        <translation>建议 {} NL/min。未投自动：{}</translation>
    </message>
    <message>
        <source>the flow is at its limit</source>
        <translation>流量已达限值</translation>
    </message>
    <message>
        <source>the station sets the flow</source>
        <translation>流量由检测站设定</translation>
    </message>
    <message>
        <source>{:,.0f} NL</source>
        <translation>{:,.0f} NL</translation>
    </message>
    <message>
        <source>{:.0f} s</source>
        <translation>{:.0f} 秒</translation>
    </message>
    <message>
        <source>Eye{}, m²</source>
        <translation>渣眼{}（m²）</translation>
    </message>
    <message>
        <source>Flow{}, NL/min</source>
        <translation>流量{}（NL/min）</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Set-point</source>
        <translation>设定值</translation>
    </message>
</context>
<context>
    <name>LightingPage</name>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>滤波</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Simulated
cell</source>
        <translation>仿真
工位</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>waiting for a frame</source>
        <translation>等待图像</translation>
    </message>
    <message>
        <source>Not live: {}</source>
        <translation>非实时：{}</translation>
    </message>
</context>
<context>
    <name>LinkPage</name>
    <message>
        <source>From the PLC</source>
        <translation>来自 PLC</translation>
    </message>
    <message>
        <source>To the PLC</source>
        <translation>发往 PLC</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Hold
diagram</source>
        <translation>冻结
时序图</translation>
    </message>
    <message>
        <source>Ladle
signals</source>
        <translation>钢包
信号</translation>
    </message>
    <message>
        <source>Force a signal</source>
        <translation>强制信号</translation>
    </message>
    <message>
        <source>   {} triggers missed</source>
        <translation>   漏触发 {} 次</translation>
    </message>
    <message>
        <source>End test mode</source>
        <translation>退出测试模式</translation>
    </message>
    <message>
        <source>Test mode</source>
        <translation>测试模式</translation>
    </message>
    <message>
        <source>Test mode
(stop first)</source>
        <translation>测试模式
（请先停止）</translation>
    </message>
    <message>
        <source>forced {}</source>
        <translation>强制 {}</translation>
    </message>
    <message>
        <source>Force which signal?</source>
        <translation>强制哪个信号？</translation>
    </message>
    <message>
        <source>{} takes a whole number</source>
        <translation>{} 须为整数</translation>
    </message>
    <message>
        <source>{}; empty ends the forcing</source>
        <translation>{}；留空则取消强制</translation>
    </message>
    <message>
        <source>High</source>
        <translation>置 1</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>置 0</translation>
    </message>
    <message>
        <source>Not forced</source>
        <translation>不强制</translation>
    </message>
</context>
<context>
    <name>LiveTab</name>
    <message>
        <source>Grey levels</source>
        <translation>灰度直方图</translation>
    </message>
    <message>
        <source>Brightness across</source>
        <translation>横向亮度</translation>
    </message>
    <message>
        <source>Brightness down</source>
        <translation>纵向亮度</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>过曝/欠曝</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Mark
defect</source>
        <translation>框选
缺陷</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光时间</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Line speed</source>
        <translation>线速度</translation>
    </message>
    <message>
        <source>Find
exposure</source>
        <translation>自动
调曝光</translation>
    </message>
    <message>
        <source>Measure
ambient</source>
        <translation>测量
环境光</translation>
    </message>
    <message>
        <source>Reset
focus peak</source>
        <translation>重置
对焦峰值</translation>
    </message>
    <message>
        <source>Every reading is within its limit.</source>
        <translation>所有读数均在限值内。</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Exposure in µs, {}</source>
        <translation>曝光时间（µs），{}</translation>
    </message>
    <message>
        <source>Gain, {}</source>
        <translation>增益，{}</translation>
    </message>
    <message>
        <source>Motion blur needs the scale. Measure it under Steps.</source>
        <translation>计算运动模糊需要像素当量，请在“步骤”中标定。</translation>
    </message>
    <message>
        <source>The line&apos;s speed in mm/s</source>
        <translation>线速度（mm/s）</translation>
    </message>
    <message>
        <source>The exposure is now {:.0f} µs.</source>
        <translation>曝光时间已设为 {:.0f} µs。</translation>
    </message>
    <message>
        <source>Switch the lamps on again, and read the ambient share.</source>
        <translation>请重新打开光源，再查看环境光占比。</translation>
    </message>
    <message>
        <source>Switch the station&apos;s lamps off, and leave the part in view</source>
        <translation>请关闭检测站的光源，工件留在视野中</translation>
    </message>
    <message>
        <source>They are off</source>
        <translation>已关闭</translation>
    </message>
</context>
<context>
    <name>MarkingPanel</name>
    <message>
        <source>False
reject</source>
        <translation>误检</translation>
    </message>
    <message>
        <source>Missed
defect</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>Draw a
defect</source>
        <translation>绘制
缺陷</translation>
    </message>
    <message>
        <source>Correct
class</source>
        <translation>更正
类别</translation>
    </message>
    <message>
        <source>Erase
outline</source>
        <translation>删除
轮廓</translation>
    </message>
    <message>
        <source>Keep
image</source>
        <translation>保留
图像</translation>
    </message>
    <message>
        <source>Remove
mark</source>
        <translation>取消
标注</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原图</translation>
    </message>
    <message>
        <source>No image is stored</source>
        <translation>未保存图像</translation>
    </message>
    <message>
        <source>The image cannot be read</source>
        <translation>无法读取图像</translation>
    </message>
    <message>
        <source>Good
part</source>
        <translation>良品</translation>
    </message>
    <message>
        <source>Record {id}   recipe version {recipe_version}   model {model} {model_version}</source>
        <translation>记录 {id}   配方版本 {recipe_version}   模型 {model} {model_version}</translation>
    </message>
    <message>
        <source>Draw round the defect, or along it</source>
        <translation>请圈出缺陷，或沿缺陷画线</translation>
    </message>
    <message>
        <source>Marked: keep the image</source>
        <translation>已标注：保留图像</translation>
    </message>
    <message>
        <source>Marked: a good part</source>
        <translation>已标注：良品</translation>
    </message>
    <message>
        <source>Marked: these are its defects</source>
        <translation>已标注：缺陷如图</translation>
    </message>
    <message>
        <source>Marked: has a defect, not outlined</source>
        <translation>已标注：有缺陷，未画轮廓</translation>
    </message>
    <message>
        <source>It is really a</source>
        <translation>实际类别是</translation>
    </message>
    <message>
        <source>What is it?</source>
        <translation>这是哪类缺陷？</translation>
    </message>
</context>
<context>
    <name>MenuPage</name>
    <message>
        <source>Review results</source>
        <translation>结果复判</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Alarms and history</source>
        <translation>报警与历史</translation>
    </message>
    <message>
        <source>PLC link</source>
        <translation>PLC 通信</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报表</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光源调试</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像占用</translation>
    </message>
    <message>
        <source>Room at this rate for</source>
        <translation>按当前速度可存</translation>
    </message>
    <message>
        <source>Images skipped</source>
        <translation>未存图像数</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>数据文件夹</translation>
    </message>
    <message>
        <source>Log out</source>
        <translation>注销</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>{:.1f} of {:.1f} GB</source>
        <translation>{:.1f} / {:.1f} GB</translation>
    </message>
    <message>
        <source>only {:.1f} hours</source>
        <translation>仅 {:.1f} 小时</translation>
    </message>
    <message>
        <source>{:.1f} days</source>
        <translation>{:.1f} 天</translation>
    </message>
    <message>
        <source>Some work is still running. Try again when it is done.</source>
        <translation>仍有任务在进行，请等它完成后再试。</translation>
    </message>
</context>
<context>
    <name>OperatorWindow</name>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>TEST MODE: signals may be forced, and the PLC sees not Online</source>
        <translation>测试模式：信号可能被强制，PLC 侧显示未联机</translation>
    </message>
    <message>
        <source>SIMULATION: the frames are not from a real camera</source>
        <translation>仿真：图像并非来自真实相机</translation>
    </message>
    <message>
        <source>This recipe is not released for production</source>
        <translation>此配方尚未发布，不可用于生产</translation>
    </message>
    <message>
        <source>The model has seen rendered ladles only</source>
        <translation>该模型只用渲染的钢包图像训练过</translation>
    </message>
</context>
<context>
    <name>Outliner</name>
    <message>
        <source>{} (tolerated)</source>
        <translation>{}（允许）</translation>
    </message>
</context>
<context>
    <name>RecipePage</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Check and
release</source>
        <translation>验证并发布</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>To load another recipe, stop inspection first.</source>
        <translation>要加载其他配方，请先停止检测。</translation>
    </message>
    <message>
        <source>Touch a recipe. One that is not released needs an engineer.</source>
        <translation>请点选配方。未发布的配方须由工程师加载。</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>已发布</translation>
    </message>
    <message>
        <source>Not released</source>
        <translation>未发布</translation>
    </message>
    <message>
        <source>It has a mistake; loading it says which</source>
        <translation>配方有误；加载时会说明错在哪里</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>an older version is in use</source>
        <translation>正在使用旧版本</translation>
    </message>
    <message>
        <source>a ladle recipe is released with `station ladle validate`</source>
        <translation>钢包配方须用 `station ladle validate` 发布</translation>
    </message>
</context>
<context>
    <name>RecipeValues</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Camera settings</source>
        <translation>相机参数</translation>
    </message>
    <message>
        <source>Limits of class</source>
        <translation>设定限值的类别</translation>
    </message>
    <message>
        <source>Counts from score</source>
        <translation>起判置信度</translation>
    </message>
    <message>
        <source>Counts from area, px</source>
        <translation>起判面积（px）</translation>
    </message>
    <message>
        <source>Max length, px</source>
        <translation>最大长度（px）</translation>
    </message>
    <message>
        <source>Max width, px</source>
        <translation>最大宽度（px）</translation>
    </message>
    <message>
        <source>Max area, px</source>
        <translation>最大面积（px）</translation>
    </message>
    <message>
        <source>Max count</source>
        <translation>最大数量</translation>
    </message>
    <message>
        <source>Max total area, px</source>
        <translation>最大总面积（px）</translation>
    </message>
    <message>
        <source>Counts from area, mm²</source>
        <translation>起判面积（mm²）</translation>
    </message>
    <message>
        <source>Max length, mm</source>
        <translation>最大长度（mm）</translation>
    </message>
    <message>
        <source>Max width, mm</source>
        <translation>最大宽度（mm）</translation>
    </message>
    <message>
        <source>Max area, mm²</source>
        <translation>最大面积（mm²）</translation>
    </message>
    <message>
        <source>Max total area, mm²</source>
        <translation>最大总面积（mm²）</translation>
    </message>
    <message>
        <source>{}: {}. Empty for none.</source>
        <translation>{}：{}。留空表示不设。</translation>
    </message>
    <message>
        <source>{}. Empty leaves it as the station has it.</source>
        <translation>{}。留空则沿用检测站的设置。</translation>
    </message>
</context>
<context>
    <name>ReleasePage</name>
    <message>
        <source>Recipe to release</source>
        <translation>待发布的配方</translation>
    </message>
    <message>
        <source>Misses (95 % bounds)</source>
        <translation>漏检（95 % 置信区间）</translation>
    </message>
    <message>
        <source>False rejects (95 % bounds)</source>
        <translation>误检（95 % 置信区间）</translation>
    </message>
    <message>
        <source>Frames/s on this PC</source>
        <translation>本机帧率（帧/秒）</translation>
    </message>
    <message>
        <source>Add as
good</source>
        <translation>添加为
良品</translation>
    </message>
    <message>
        <source>Add as
bad</source>
        <translation>添加为
不良品</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Release
with misses</source>
        <translation>有漏检
仍发布</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Release with
low recall</source>
        <translation>低召回率
仍发布</translation>
    </message>
    <message>
        <source>Checking: {:.0%}</source>
        <translation>正在验证：{:.0%}</translation>
    </message>
    <message>
        <source>{} bad samples were not inspected, and do not count.</source>
        <translation>{} 个不良样件未检测，不计入结果。</translation>
    </message>
    <message>
        <source>More samples narrow the bounds.</source>
        <translation>样件越多，置信区间越窄。</translation>
    </message>
    <message>
        <source>This PC is too slow for the configured rate.</source>
        <translation>本机达不到配置的帧率。</translation>
    </message>
    <message>
        <source>The model detected only {:.0%} of its held-out defects.</source>
        <translation>该模型仅检出验证集缺陷的 {:.0%}。</translation>
    </message>
    <message>
        <source>Stop inspection to run the check.</source>
        <translation>请先停止检测，再进行验证。</translation>
    </message>
    <message>
        <source>Put a known part in the fixture and add it. Then Check.</source>
        <translation>将已知样件放入夹具并添加，然后按“验证”。</translation>
    </message>
    <message>
        <source>Good part</source>
        <translation>良品</translation>
    </message>
    <message>
        <source>Bad part</source>
        <translation>不良品</translation>
    </message>
    <message>
        <source>FALSE REJECT</source>
        <translation>误检</translation>
    </message>
    <message>
        <source>MISSED</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>view {}</source>
        <translation>视角 {}</translation>
    </message>
    <message>
        <source>{} of {}  ({:.0%} to {:.0%})</source>
        <translation>{} / {}（{:.0%} 至 {:.0%}）</translation>
    </message>
    <message>
        <source>{:g}, holds {:g}</source>
        <translation>{:g}，满足 {:g}</translation>
    </message>
    <message>
        <source>{:g}, BELOW {:g}</source>
        <translation>{:g}，低于 {:g}</translation>
    </message>
    <message>
        <source>No samples yet</source>
        <translation>尚无样件</translation>
    </message>
    <message>
        <source>Which view is this?</source>
        <translation>这是哪个视角？</translation>
    </message>
    <message>
        <source>Released version {}.</source>
        <translation>已发布版本 {}。</translation>
    </message>
</context>
<context>
    <name>ReportPage</name>
    <message>
        <source>Shifts</source>
        <translation>班次</translation>
    </message>
    <message>
        <source>Coils</source>
        <translation>卷记录</translation>
    </message>
    <message>
        <source>Heats</source>
        <translation>炉次</translation>
    </message>
    <message>
        <source>Make the report</source>
        <translation>生成报表</translation>
    </message>
    <message>
        <source>Open in the browser</source>
        <translation>在浏览器中打开</translation>
    </message>
    <message>
        <source>Choose one, then make its report.</source>
        <translation>请选择一项，再生成报表。</translation>
    </message>
    <message>
        <source>None is recorded yet</source>
        <translation>尚无记录</translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Coil {}</source>
        <translation>卷 {}</translation>
    </message>
    <message>
        <source>Heat {}</source>
        <translation>炉次 {}</translation>
    </message>
    <message>
        <source>Saved as {}</source>
        <translation>已保存为 {}</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>合格率</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Not inspected</source>
        <translation>未检测</translation>
    </message>
    <message>
        <source>{:,} failed, {}</source>
        <translation>{:,} 件不合格，{}</translation>
    </message>
    <message>
        <source>alarms: {}, for {}</source>
        <translation>报警 {} 次，共 {}</translation>
    </message>
    <message>
        <source>{:,.1f} m, of which {:,.2f} m not inspected</source>
        <translation>{:,.1f} m，其中 {:,.2f} m 未检测</translation>
    </message>
    <message>
        <source>Grade {}</source>
        <translation>{} 级</translation>
    </message>
    <message>
        <source>coils: {:,}</source>
        <translation>{:,} 卷</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>缺陷数</translation>
    </message>
    <message>
        <source>marks: {:,}</source>
        <translation>{:,} 处</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Argon</source>
        <translation>氩气用量</translation>
    </message>
    <message>
        <source>In Auto</source>
        <translation>自动时长</translation>
    </message>
    <message>
        <source>Eye too large</source>
        <translation>渣眼过大</translation>
    </message>
    <message>
        <source>This PC has no browser. Copy {}</source>
        <translation>本机没有浏览器。请复制 {}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Newest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>No result matches</source>
        <translation>没有符合条件的结果</translation>
    </message>
    <message>
        <source>PASS</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>NOT INSPECTED</source>
        <translation>未检测</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>no image</source>
        <translation>无图像</translation>
    </message>
    <message>
        <source>Wrote {1:,} results to {0}</source>
        <translation>已将 {1:,} 条结果写入 {0}</translation>
    </message>
    <message>
        <source>Wrote {labelled} labelled, {good} good, {unlabelled} unlabelled to {path}</source>
        <translation>已写入 {path}：有标注 {labelled} 张，良品 {good} 张，无标注 {unlabelled} 张</translation>
    </message>
    <message>
        <source>As CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>As JSON</source>
        <translation>导出为 JSON</translation>
    </message>
    <message>
        <source>The marked images, to train on</source>
        <translation>已标注的图像，用于训练</translation>
    </message>
    <message>
        <source>Exporting...</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Export the results that match</source>
        <translation>导出符合条件的结果</translation>
    </message>
</context>
<context>
    <name>RunButton</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Saved the raw frame as {}</source>
        <translation>原图已保存为 {}</translation>
    </message>
    <message>
        <source>That needs an engineer, and there is none. Add one with: {}</source>
        <translation>此操作需要工程师，但尚无工程师账户。添加命令：{}</translation>
    </message>
    <message>
        <source>Choose a password for {}</source>
        <translation>请为 {} 设置密码</translation>
    </message>
    <message>
        <source>Password of {}</source>
        <translation>{} 的密码</translation>
    </message>
    <message>
        <source>There is no engineer yet. Your name:</source>
        <translation>尚无工程师账户。请输入您的用户名：</translation>
    </message>
    <message>
        <source>Engineer&apos;s name</source>
        <translation>工程师用户名</translation>
    </message>
    <message>
        <source>Not done: {}</source>
        <translation>未执行：{}</translation>
    </message>
</context>
<context>
    <name>SignalTable</name>
    <message>
        <source>forced {}</source>
        <translation>强制 {}</translation>
    </message>
</context>
<context>
    <name>SimulatedCell</name>
    <message>
        <source>Parts going by</source>
        <translation>工件连续通过</translation>
    </message>
    <message>
        <source>A defective part, standing still</source>
        <translation>静止的缺陷工件</translation>
    </message>
    <message>
        <source>A plain card</source>
        <translation>纯色板</translation>
    </message>
    <message>
        <source>A target with squares of {:g} mm</source>
        <translation>方格边长 {:g} mm 的标定板</translation>
    </message>
    <message>
        <source>The lens cover</source>
        <translation>镜头盖</translation>
    </message>
    <message>
        <source>Left lamp, %</source>
        <translation>左侧光源（%）</translation>
    </message>
    <message>
        <source>Right lamp, %</source>
        <translation>右侧光源（%）</translation>
    </message>
    <message>
        <source>Room light, %</source>
        <translation>环境光（%）</translation>
    </message>
    <message>
        <source>Vignetting, %</source>
        <translation>暗角（%）</translation>
    </message>
    <message>
        <source>Mains flicker, %</source>
        <translation>工频频闪（%）</translation>
    </message>
    <message>
        <source>Defocus, px</source>
        <translation>离焦（px）</translation>
    </message>
    <message>
        <source>Lamp ageing, % a frame</source>
        <translation>光源衰减（%/帧）</translation>
    </message>
    <message>
        <source>In view</source>
        <translation>视野中的物体</translation>
    </message>
    <message>
        <source>Everything as it was</source>
        <translation>全部恢复原状</translation>
    </message>
    <message>
        <source>The simulated cell</source>
        <translation>仿真工位</translation>
    </message>
    <message>
        <source>stop inspection first</source>
        <translation>请先停止检测</translation>
    </message>
    <message>
        <source>{} goes up to {}</source>
        <translation>{}最大为 {}</translation>
    </message>
</context>
<context>
    <name>StatusStrip</name>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>工件</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>推理引擎</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>PLC</source>
        <translation>PLC</translation>
    </message>
    <message>
        <source>NOT ONLINE</source>
        <translation>未联机</translation>
    </message>
    <message>
        <source>NO CAMERA</source>
        <translation>无相机</translation>
    </message>
    <message>
        <source>LOADING</source>
        <translation>加载中</translation>
    </message>
    <message>
        <source>NOT READY</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>STOPPED</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>RUNNING</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>TEST MODE</source>
        <translation>测试模式</translation>
    </message>
    <message>
        <source>CALIBRATING</source>
        <translation>标定中</translation>
    </message>
    <message>
        <source>FINISHED</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>卷号</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>炉号</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>NO LINK</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>LOST: {}</source>
        <translation>已断开：{}</translation>
    </message>
    <message>
        <source>, {:.0f} ms</source>
        <translation>，{:.0f} ms</translation>
    </message>
</context>
<context>
    <name>StepsTab</name>
    <message>
        <source>Take this step</source>
        <translation>执行此步骤</translation>
    </message>
    <message>
        <source>Save to the recipe</source>
        <translation>保存到配方</translation>
    </message>
    <message>
        <source>Target
to print</source>
        <translation>打印
标定板</translation>
    </message>
    <message>
        <source>1  Dark</source>
        <translation>1  暗场</translation>
    </message>
    <message>
        <source>Set the focus and the exposure first. Then cover the lens.</source>
        <translation>先调好对焦和曝光，再盖上镜头盖。</translation>
    </message>
    <message>
        <source>2  Flat field</source>
        <translation>2  平场</translation>
    </message>
    <message>
        <source>Fill the view with a plain card, and hold it still.</source>
        <translation>用纯色板充满视野，并保持不动。</translation>
    </message>
    <message>
        <source>3  Light readings</source>
        <translation>3  光照读数</translation>
    </message>
    <message>
        <source>Leave the card in view. Its readings go into the report.</source>
        <translation>纯色板留在视野中，其读数将写入报告。</translation>
    </message>
    <message>
        <source>4  Scale</source>
        <translation>4  像素当量</translation>
    </message>
    <message>
        <source>Lay a target, or a thing of known length, where the part&apos;s surface is.</source>
        <translation>将标定板或已知长度的物体放在工件表面所在的位置。</translation>
    </message>
    <message>
        <source>5  Lighting margin</source>
        <translation>5  光照裕度</translation>
    </message>
    <message>
        <source>It sweeps the light on ordinary parts, and turns the drift watch on.</source>
        <translation>对普通工件逐级改变光照进行测试，并开启漂移监测。</translation>
    </message>
    <message>
        <source>Verdicts that change; none in the shaded range</source>
        <translation>判定改变的比例；阴影范围内判定不变</translation>
    </message>
    <message>
        <source>Sweeping: {:.0%}</source>
        <translation>正在测试：{:.0%}</translation>
    </message>
    <message>
        <source>outside its limit: {}</source>
        <translation>超出限值：{}</translation>
    </message>
    <message>
        <source>grey level {:.1f}</source>
        <translation>灰度 {:.1f}</translation>
    </message>
    <message>
        <source>all within their limits</source>
        <translation>均在限值内</translation>
    </message>
    <message>
        <source>camera changed since</source>
        <translation>此后相机设置已变</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>not taken</source>
        <translation>未执行</translation>
    </message>
    <message>
        <source>The camera&apos;s settings have changed. Take again: {}.</source>
        <translation>相机参数已改变，请重做：{}。</translation>
    </message>
    <message>
        <source>The side of one square, in mm</source>
        <translation>单个方格的边长（mm）</translation>
    </message>
    <message>
        <source>Drag from one end of the known length to the other.</source>
        <translation>请从已知长度的一端拖到另一端。</translation>
    </message>
    <message>
        <source>A checkerboard or ChArUco target</source>
        <translation>棋盘格或 ChArUco 标定板</translation>
    </message>
    <message>
        <source>A known length</source>
        <translation>已知长度</translation>
    </message>
    <message>
        <source>Measure the scale from</source>
        <translation>像素当量的标定依据</translation>
    </message>
    <message>
        <source>How many mm are those {:.0f} px?</source>
        <translation>这 {:.0f} px 是多少 mm？</translation>
    </message>
    <message>
        <source>The recipe&apos;s known samples, taken in this light</source>
        <translation>配方的已知样件（须在当前光照下拍摄）</translation>
    </message>
    <message>
        <source>The parts that are in front of the camera now</source>
        <translation>当前经过相机的工件</translation>
    </message>
    <message>
        <source>Measure the margin on</source>
        <translation>用什么测量光照裕度</translation>
    </message>
    <message>
        <source>Saved {}. Print it at 100 %.</source>
        <translation>已保存 {}。请按 100 % 比例打印。</translation>
    </message>
    <message>
        <source>Saved, and loaded with {}. Check and release that recipe again.</source>
        <translation>已保存，并随 {} 加载。请重新验证并发布该配方。</translation>
    </message>
</context>
<context>
    <name>Tab</name>
    <message>
        <source>the last step is still running</source>
        <translation>上一步仍在进行</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number from 0 up</source>
        <translation>“{}”不是大于或等于 0 的数</translation>
    </message>
</context>
<context>
    <name>TextPrompt</name>
    <message>
        <source>Shift</source>
        <translation>大写</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>TimingDiagram</name>
    <message>
        <source>ms between</source>
        <translation>间隔（ms）</translation>
    </message>
    <message>
        <source>{:.0f} s</source>
        <translation>{:.0f} 秒</translation>
    </message>
</context>
<context>
    <name>Trend</name>
    <message>
        <source>{} min ago</source>
        <translation>{} 分钟前</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
</context>
<context>
    <name>TwoTouchButton</name>
    <message>
        <source>{}?
Touch again</source>
        <translation>{}？
再按一次</translation>
    </message>
</context>
<context>
    <name>VerdictPanel</name>
    <message>
        <source>PASS</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>NOT
INSPECTED</source>
        <translation>未检测</translation>
    </message>
    <message>
        <source>NO RESULT</source>
        <translation>无结果</translation>
    </message>
</context>
<context>
    <name>_Tile</name>
    <message>
        <source>not inspected</source>
        <translation>未检测</translation>
    </message>
</context>
</TS>
